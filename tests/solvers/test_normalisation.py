"""One spelling of each character."""

import pytest

from solvers.normalisation import normalise


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Défi ÉTÉ cœur e\u0301", "defi ete coeur e"),
        ("２٥ 7️⃣ 🔟 5²", "25 7 10 5^2"),
        ("＋➕ −–➖ ✖️＊ ➗／ ＝🟰", "++ --- ×* ÷/ =="),
        ("[{（】", "((()"),
        ("-> => ⟶ ➡️ <- ⬅️ <3", "→ → → → ← ← <3"),
        ("j’ai\u00a0\u200b1\r\t", "j'ai 1\n "),
        ("💀🍷⏩⏪ ≠ ≤ ½ ① ❌", "💀🍷⏩⏪ ≠ ≤ ½ ① ❌"),
    ],
)
def test_each_character_has_one_spelling(typed, text):
    assert normalise(typed).text == text


@pytest.mark.parametrize(
    ("part", "typed"), [("ete", "ÉTE\u0301"), ("7", "7️⃣"), ("→", "-->"), ("1", "🔟"), ("!", "！")]
)
def test_a_span_leads_back_to_what_was_typed(part, typed):
    plain = normalise("\u200bÉTE\u0301 7️⃣ --> 🔟！")
    start = plain.text.index(part)
    assert plain.as_typed(start, start + len(part)) == typed
