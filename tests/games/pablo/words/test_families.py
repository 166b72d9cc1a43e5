import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.families import pairs
from referee.core.languages import LANGUAGES
from referee.games.pablo.words.families import families
from referee.games.pablo.words.lexicon import load_lexicon
from referee.games.pablo.words.spelling import bare, words_of


@pytest.mark.parametrize(
    ("language", "card", "forms", "alikes"),
    [
        ("pt", "amor", "amor amar amo amado enamorado desamor amorzinho amores", "amarelo amora amostra"),
        ("en", "love", "love loved loving lover beloved lovin' love's looove", "glove clover"),
        ("en", "leave", "left leaves leaving", "leaf lever"),
        ("en", "hop", "hopped hopping", "hope hoped hoping"),
        ("en", "corn", "corns", "corner acorn"),
        ("en", "sun", "sunny sunshine", "sung sunday"),
        ("pt", "coração", "coracao coracoes corações coracaozinho", "oração coragem"),
        ("pt", "coracao", "corações", "cor"),
        ("pt", "dançar", "dancavamos dançávamos dança", "lança"),
        ("pt", "casar", "casa casei casamento", "casinha"),
        ("pt", "casa", "casas casinha", "casar caso"),
        ("pt", "cama", "caminha", "caminho"),
        ("pt", "ir", "vou foi", "irmão"),
        ("de", "traum", "träume traeume geträumt träumer verträumt traumwelt", "raum trauer"),
        ("de", "schön", "schöne schoen wunderschön", "schon schonen"),
        ("de", "weinen", "weint geweint", "wein schwein"),
        ("de", "straße", "strasse straßen landstraße", "strafe"),
        ("de", "sehen", "seh'n sieht sah", "see"),
        ("de", "sonne", "sonn sonnenblumenfeld", "sonntag sohn"),
        ("de", "verrückt", "verrückte verrücktes", "zurück"),
        ("de", "königin", "königinnen", "könig"),
        ("de", "krieg", "kriege", "kriegen kriegt"),
        ("de", "wind", "windig", "wand wände"),
        ("fr", "souvenir", "souviens", "souvent"),
        ("fr", "oreiller", "oreillers", "oreille oreilles"),
        ("fr", "vent", "vents", "inventer vente"),
        ("fr", "amour", "l'amour j't'aime qu'aimer amoureuse", "amer armure"),
        ("fr", "œil", "oeil l'œil yeux", "œuf"),
        ("fr", "été", "l'été ete", "suis était"),
        ("en", "zorblat", "zorblats", "zorb"),
    ],
)
def test_a_card_is_met_by_its_family_and_not_by_a_look_alike(language, card, forms, alikes):
    assert [word for word in words_of(f"{forms} {alikes}") if families(language).meets(card, word)] == words_of(forms)


def test_a_compound_meets_its_part_but_not_the_other_way_round():
    assert not families("en").meets("sunshine", "sun")
    assert not families("de").meets("sonnenlicht", "sonne")
    assert not families("de").meets("sonnenlicht", "mondlicht")
    assert not families("en").meets("sunlight", "moonlight")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pairs_that_the_rules_were_tuned_on_stay_right(language):
    results = [families(language).meets(card.lower(), word) == true for card, word, true in pairs(language, "tuning")]
    assert sum(results) >= 0.985 * len(results) > 300


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_is_listed_as_coming_from_itself(language):
    assert [word for word, bases in load_lexicon(language).bases.items() if word in bases] == []


@given(st.sampled_from(LANGUAGES), st.text("aeosçãm'rínüßœ", max_size=12) | st.text(max_size=40))
def test_any_word_meets_itself_with_or_without_accents_and_never_an_unrelated_card(language, text):
    for word in words_of(text):
        assert families(language).meets(bare(word) if language in ("en", "pt") else word, word)
        assert not families(language).meets("xylophone", word)
