"""Abbreviations that courts use, in lower case and without the last full stop."""

from comity.text.courts.word_sets import word_set

# These announce what follows, so they never end a sentence.
LEADING = word_set("""
    mr mrs ms messrs dr drs prof hon honble rev sh shri smt sri kum km mst mt thr capt lt col
    sgt maj gen brig insp supt adv mme mlle st v vs viz cf e.g i.e m/s
""")
# These never end a sentence before a figure or a label such as "IV", "(a)" or "P-3".
BEFORE_FIGURES = word_set("""
    s ss sec secs sect art arts cl cls para paras par pars r rr o ord sq reg regs sch sched ch
    chap no nos rs re p pp vol vols ex exs exh exhs ext exts exb fig n nn fn sub-s sub-ss sub-
    sec sub-cl subs subsec pt pts app appl sl sr dt dtd p.w p.ws d.w pw pws dw c.w u/s u/ss ed
    edn l ll c cc seq op doc dkt tr misc crl cri cr civ supp suppl anx annex ann jan feb mar apr
    aug sep sept oct nov dec
""")
# These end a sentence only before a word that usually opens one.
OTHERS = word_set("""
    ltd pvt pty co cos corp corpn inc bros plc anr ors govt dept deptt addl asst dy distt dist
    commr commrs secy spl jt assn mfg ry rly bom mad cal ker kar guj raj pat pun punj nag lah
    ori hyd mys cr crl cri civ misc suppl supp edn ed eds etc ibid id j jj cj lj ljj ja jja
    i.p.c cr.p.c c.p.c a.i.r s.c.r s.c.c i.l.r f.i.r u.p m.p a.p h.p w.p s.l.p c.j l.j m.r
""")
# Words that nupunkt's model lists as abbreviations, but that judgments use whole.
WHOLE_WORDS = word_set("""
    acres add ago aims alike all am an annum at bail bank bed black bond book broad bus call can
    cancer car century chaos chase chest closes coal code cold consume crazy day depot deserved
    divide drunk dull dumb lab land law laws life line man mass media mill mind pay pen plan
    port price rest rich roll rounds row ruin ruined sane sat saw scandal sent series sick sleep
    so south stake stock story sum sun tables tasks tax ten thanks trench untouched vain walk
    wall week west wheat wheel will win woods wool works yard york
""")
# Capitalised, these open a sentence and are hardly ever part of a name or a citation.
SENTENCE_OPENERS = word_set("""
    The This That These Those There Then Thus Therefore Thereafter It Its He She We They His Her
    Their Our My If But However Although Though When Where While Whether What Which Why How
    Accordingly Hence Further Furthermore Moreover Nevertheless Nor Neither Since Because After
    Before As At By For From In On To Under Upon With An Such Both Each Here Indeed Yet Also
    Consequently Finally Instead According Having Subsequently Aggrieved Learned Any Some See
""")
