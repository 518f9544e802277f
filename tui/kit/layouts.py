"""Where the letters of other keyboard layouts are, so that keys can steer by their places."""

import unicodedata

QWERTY = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
LAYOUTS = (
    "йцукенгшщзхъфывапролджэячсмитьбю",  # Russian
    "           ї і        є         ",  # What Ukrainian adds
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ",  # Greek
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",  # Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز",  # Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ",  # Korean
)
"""Each has a letter, or a space, for every key of `QWERTY`."""
PLACES = {"Ж": ":"} | {
    letter: place
    for layout in LAYOUTS
    for letter, place in zip(layout, QWERTY, strict=True)
    if letter != " "
}


def on_qwerty(character: str) -> str:
    """Return what the key that typed this types on a US keyboard, with no input method on."""
    found = PLACES.get(character) or PLACES.get(character.lower())
    return found or unicodedata.normalize("NFKC", character)
