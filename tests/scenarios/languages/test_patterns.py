import pytest

from scenarios.languages.load import load_languages


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("I'm here to see Anneke van der Berg", "en"),
        ("Ich möchte mit Frau Lopez sprechen", "de"),
        ("Ik heb een afspraak met Maria", "nl"),
        ("Je voudrais parler à Maria", "fr"),
        ("Quiero hablar con Maria, por favor", "es"),
        ("Buongiorno, vorrei parlare con Maria", "other"),
        ("Olá, gostaria de falar com a Maria", "other"),
        ("我想找玛丽亚", "other"),
        ("Maria de la Cruz", None),
        ("Priya Raghunathan", None),
        ("", None),
    ],
)
def test_the_language_is_told_from_common_words(text, code):
    assert load_languages().detect(text) == code
