"""How pygame_gui's widgets look."""

from typing import Any

from c3gym.render.lettering import GILT, INK

STATES = ("normal", "hovered", "selected", "active")
FLAT = {"shadow_width": "0", "border_width": "1"}


def _font(size: int, bold: bool = False) -> dict[str, str]:
    return {"name": "noto_sans", "size": str(size), "bold": str(int(bold))}


def _label(heading: bool, alignment: str) -> dict[str, Any]:
    return {
        "font": _font(14, heading),
        "colours": {"normal_text": GILT if heading else INK},
        "misc": {"text_horiz_alignment": alignment},
    }


THEME = {
    "defaults": {
        "colours": {
            "dark_bg": "#26201C",
            **dict(
                zip(
                    (f"{state}_bg" for state in STATES),
                    ("#463A30", "#5E4E3E", "#963426", "#963426"),
                    strict=True,
                )
            ),
            **{f"{state}_text": INK for state in STATES},
            **{f"{state}_border": "#6A5838" if state == "normal" else GILT for state in STATES},
        }
    },
    "button": {"misc": FLAT | {"text_horiz_alignment_padding": "0"}},
    "panel": {"misc": {"shadow_width": "0", "border_width": "0"}},
    "drop_down_menu": {"misc": FLAT},
    "@small": {"font": _font(12)},
    "@text": _label(False, "left"),
    "@text_centred": _label(False, "center"),
    "@heading": _label(True, "left"),
    "@heading_centred": _label(True, "center"),
}
