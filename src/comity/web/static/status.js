// One line of news, which screen readers also speak.

const line = document.getElementById("status");
let timer;

export function announce(message) {
  line.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (line.textContent = ""), 2500);
}

export async function copy(text, message) {
  // Browsers give the clipboard only to the loopback and to HTTPS; the older command works anywhere.
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  }
  announce(message);
}
