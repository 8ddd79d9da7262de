"""The hardware and software that a result was measured on."""

import platform
import re
from importlib.metadata import version
from pathlib import Path

import torch


def describe_hardware() -> str:
    if torch.cuda.is_available():
        return torch.cuda.get_device_name()
    facts = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", facts.read_text()) if facts.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    threads = torch.get_num_threads()
    return f"{processor}, {threads} thread{'s' if threads > 1 else ''}"


def describe_software() -> str:
    return ", ".join(f"{name} {version(name)}" for name in ("comity", "torch", "transformers"))
