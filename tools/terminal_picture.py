"""Draws what `tmux capture-pane -e` gives as a PNG, the way a terminal would."""

import html
import os
import re
import shutil
import subprocess
import tempfile
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

WIDTH, HEIGHT, MARGIN = 10, 20, 10
FOREGROUND, BACKGROUND = "#e4e4e4", "#121212"
BASIC = ["#000000", "#cd3131", "#0dbc79", "#e5c510", "#2452b8", "#bc3fbc", "#11a8cd", "#e5e5e5"]
# Terminals draw blocks themselves, to fill the cell. The quarters: 1 2 above, 4 8 below.
QUARTERS = dict(zip("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", range(1, 16)))


@dataclass(frozen=True)
class Pen:
    foreground: str = FOREGROUND
    background: str = BACKGROUND
    bold: bool = False
    underlined: bool = False
    reversed: bool = False


def xterm_colour(number: int) -> str:
    if number < 16:
        return BASIC[number % 8]
    if number >= 232:
        return "#" + f"{8 + 10 * (number - 232):02x}" * 3
    steps = ((number - 16) // 36, (number - 16) // 6 % 6, (number - 16) % 6)
    return "#" + "".join(f"{55 + 40 * step if step else 0:02x}" for step in steps)


def restyled(pen: Pen, parameters: str) -> Pen:
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            pen = Pen()
        elif code in (1, 22):
            pen = replace(pen, bold=code == 1)
        elif code in (4, 24):
            pen = replace(pen, underlined=code == 4)
        elif code in (7, 27):
            pen = replace(pen, reversed=code == 7)
        elif 30 <= code <= 49:
            if code % 10 == 8:
                _, number = next(codes), next(codes)
                colour = xterm_colour(number)
            else:
                colour = [*BASIC, "", FOREGROUND if code < 40 else BACKGROUND][code % 10]
            pen = replace(pen, foreground=colour) if code < 40 else replace(pen, background=colour)
    return pen


def cells(capture: str) -> Iterator[tuple[int, int, str, Pen]]:
    pen = Pen()
    for line, text in enumerate(capture.splitlines()):
        column = 0
        for parameters, character in re.findall(r"\x1b\[([\d;]*)m|(.)", text):
            if not character:
                pen = restyled(pen, parameters)
                continue
            yield column, line, character, pen
            column += 2 if unicodedata.east_asian_width(character) in "WF" else 1


def svg(capture: str, width: int, height: int) -> str:
    blocks, letters = [], []

    def block(x: float, y: float, across: float, down: float, colour: str, opacity: float = 1) -> None:
        blocks.append(f'<rect x="{x}" y="{y}" width="{across}" height="{down}" fill="{colour}" '
                      f'opacity="{opacity}"/>')

    block(0, 0, width, height, BACKGROUND)
    for column, line, character, pen in cells(capture):
        x, y = MARGIN + column * WIDTH, MARGIN + line * HEIGHT
        ink, paper = (pen.background, pen.foreground) if pen.reversed else (pen.foreground, pen.background)
        block(x, y, WIDTH, HEIGHT, paper)
        if pen.underlined:
            block(x, y + HEIGHT - 3, WIDTH, 1, ink)
        if character == "▒":
            block(x, y, WIDTH, HEIGHT, ink, 0.5)
        elif character in QUARTERS:
            for quarter in range(4):
                if QUARTERS[character] >> quarter & 1:
                    block(x + quarter % 2 * WIDTH / 2, y + quarter // 2 * HEIGHT / 2, WIDTH / 2, HEIGHT / 2, ink)
        elif character != " ":
            letters.append(f'<text x="{x}" y="{y + 15.5}" fill="{ink}" '
                           f'font-weight="{700 if pen.bold else 400}">{html.escape(character)}</text>')
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="16.6" '
            f'font-family="DejaVu Sans Mono, monospace">{"".join(blocks + letters)}</svg>')


def save_picture(capture: str, path: Path, scale: float = 1) -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        raise SystemExit("making a picture needs chromium")
    width = 2 * MARGIN + WIDTH * (1 + max(column for column, *_ in cells(capture)))
    height = 2 * MARGIN + HEIGHT * len(capture.splitlines())
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "screen.svg"
        page.write_text(svg(capture, width, height), encoding="utf-8")
        subprocess.run([chromium, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                        "--disable-background-networking", "--disable-component-update", "--disable-sync",
                        *(["--no-sandbox"] if os.geteuid() == 0 else []), "--hide-scrollbars",
                        f"--user-data-dir={folder}/profile", f"--window-size={width},{height}",
                        f"--force-device-scale-factor={scale}", f"--screenshot={path.resolve()}",
                        page.as_uri()], check=True, capture_output=True)
