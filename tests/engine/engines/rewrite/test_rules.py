import pytest

REWRITTEN = {
    "the subject comes to the front with all its phrases": (
        "Wij delen u mee dat de vergunning voor uw schuur klaar is.",
        "De vergunning voor uw schuur is klaar.",
    ),
    "every joined infinitive loses te and gains its particle": (
        "U dient de lijst in te vullen, te tekenen en terug te sturen.",
        "U moet de lijst invullen, tekenen en terugsturen.",
    ),
    "a preposition that belongs to er stays apart": (
        "U dient er rekening mee te houden dat het druk is.",
        "U moet er rekening mee houden dat het druk is.",
    ),
    "a purpose keeps its te": (
        "U dient het hek te sluiten om schade te voorkomen.",
        "U moet het hek sluiten om schade te voorkomen.",
    ),
    "rules build on each other": (
        "Als de lijst door u is ingevuld, zal uw aanvraag door ons worden bekeken.",
        "Hebt u de lijst ingevuld? Dan bekijken we uw aanvraag.",
    ),
    "the verb agrees with the new subject": (
        "De bomen worden door een aannemer gekapt.",
        "Een aannemer kapt de bomen.",
    ),
    "a past passive stays past": ("De brief werd door de buren ondertekend.", "De buren ondertekenden de brief."),
    "a pronoun becomes an object": ("Wij zijn door uw buren gebeld.", "Uw buren hebben ons gebeld."),
    "er goes with the passive": ("Er wordt door de politie extra gecontroleerd.", "De politie controleert extra."),
    "the letter's own wij is followed": (
        "Wij danken u; uw klacht wordt bekeken.",
        "Wij danken u; wij bekijken uw klacht.",
    ),
    "zullen goes from both of its verbs": (
        "De markt zal op 3 april beginnen en een week duren.",
        "De markt begint op 3 april en duurt een week.",
    ),
    "ik has its own form": ("Ik zal uw brief morgen doorsturen.", "Ik stuur uw brief morgen door."),
    "a particle leaves its verb in a question": (
        "Als de markt doorgaat, krijgt u bericht.",
        "Gaat de markt door? Dan krijgt u bericht.",
    ),
    "je loses its t in a question": ("Als je een baan zoekt, kun je bellen.", "Zoek je een baan? Dan kun je bellen."),
    "je before wilt is the subject": ("Als je hulp wilt, bel je ons.", "Wil je hulp? Dan bel je ons."),
    "kunt becomes kun before je": ("Als je niet kunt komen, bel je ons.", "Kun je niet komen? Dan bel je ons."),
    "kunnen becomes kun before je": ("Morgen zul je kunnen stemmen.", "Morgen kun je stemmen."),
    "je before is shows possession": ("Als je fiets weg is, bel je ons.", "Is je fiets weg? Dan bel je ons."),
    "je alone opens the statement": (
        "Omdat je werk hebt gevonden, stopt je uitkering vanaf volgende maand.",
        "Je hebt werk gevonden. Daarom stopt je uitkering vanaf volgende maand.",
    ),
    "an order takes dan after its verb": ("Als u hulp zoekt, bel ons gerust.", "Zoekt u hulp? Bel ons dan gerust."),
    "mocht goes": ("Mocht u hulp zoeken, dan kunt u ons bellen.", "Zoekt u hulp? Dan kunt u ons bellen."),
    "a second condition repeats u": (
        "Als u bijstand krijgt en op vakantie gaat, moet u dat melden.",
        "Krijgt u bijstand en gaat u op vakantie? Dan moet u dat melden.",
    ),
    "a second condition keeps its own subject": (
        "Als u verhuist of uw inkomen verandert, moet u dat melden.",
        "Verhuist u of verandert uw inkomen? Dan moet u dat melden.",
    ),
    "zodat after a state gives a result": (
        "Uw huur is hoger dan de grens, zodat u geen toeslag meer krijgt.",
        "Uw huur is hoger dan de grens. Daardoor krijgt u geen toeslag meer.",
    ),
    "a noun after na becomes a clause": (
        "Na ontvangst van uw betaling sturen wij de pas.",
        "Nadat wij uw betaling hebben ontvangen, sturen wij de pas.",
    ),
    "overgaan tot becomes the verb itself": (
        "Wij gaan dan over tot intrekking van de vergunning.",
        "Wij trekken dan de vergunning in.",
    ),
    "plaatsvinden becomes the verb itself": (
        "De beoordeling van uw aanvraag vindt in mei plaats.",
        "We beoordelen uw aanvraag in mei.",
    ),
    "a fact about the subject follows with the subject repeated": (
        "Uw nieuwe buurtcoach, die al jaren in de wijk woont, begint op 1 mei met het spreekuur.",
        "Uw nieuwe buurtcoach begint op 1 mei met het spreekuur. Uw buurtcoach woont al jaren in de wijk.",
    ),
    "two participles both become infinitives": (
        "Uw formulier moet worden ingevuld en ondertekend.",
        "U moet uw formulier invullen en ondertekenen.",
    ),
    "a passive first half turns active once it stands alone": (
        "De oude bomen worden door de aannemer gekapt en gaan daarna naar de zagerij.",
        "De aannemer kapt de oude bomen. De oude bomen gaan daarna naar de zagerij.",
    ),
    "a name acts where only people can": ("De hulp wordt geleverd door Zorgwijzer.", "Zorgwijzer levert de hulp."),
    "a clause from before the noun gets a comma before the main verb": (
        "Uit het door ons gestuurde overzicht blijkt uw schuld.",
        "Uit het overzicht dat we hebben gestuurd, blijkt uw schuld.",
    ),
    "a possibility after a condition keeps its place": (
        "Als u weinig verdient, bestaat de mogelijkheid om in termijnen te betalen.",
        "Verdient u weinig? Dan kunt u in termijnen betalen.",
    ),
    "a dated perfect with zijn becomes a past": (
        "Op 3 mei is de oude boom bij de school omgevallen.",
        "Op 3 mei viel de oude boom bij de school om.",
    ),
    "komen te goes": ("Uw pas komt in mei te vervallen.", "Uw pas vervalt in mei."),
    "a role after als is no condition": ("Als huurder dient u dit te melden.", "Als huurder moet u dit melden."),
    "a bullet stays in front": (
        "• De boom wordt door de aannemer gekapt.",
        "• De aannemer kapt de boom.",
    ),
    "an item that is a whole sentence gets a full stop": (
        "De straat krijgt meer groen;",
        "De straat krijgt meer groen.",
    ),
    "days beside t/m are written out": (
        "Wij zijn open van ma t/m vr.",
        "Wij zijn open van maandag tot en met vrijdag.",
    ),
    "evt. gets an ending before a noun": ("Evt. kosten betaalt u zelf.", "Eventuele kosten betaalt u zelf."),
    "mocht needs no dan": ("Mocht u hulp zoeken, kunt u ons bellen.", "Zoekt u hulp? Dan kunt u ons bellen."),
    "both ends of a range get digits": ("Dat duurt twee à drie weken.", "Dat duurt 2 à 3 weken."),
    "tens and compounds get digits": (
        "Er komen tien banken en vijfentwintig bomen.",
        "Er komen 10 banken en 25 bomen.",
    ),
    "a last abbreviation leaves its full stop": ("Neem pen, papier enz.", "Neem pen, papier enzovoort."),
}

LEFT_ALONE = {
    "dienen as serve": "De borg dient om schade te dekken.",
    "dienen ertoe": "Het hek dient ertoe de herrie te dempen.",
    "indienen": "U dient de klacht in om geld terug te krijgen.",
    "a denial that may forbid or excuse": "U dient dit bedrag niet te betalen.",
    "a duty that is denied": "U bent niet verplicht om te komen.",
    "a request not to do something": "Wij vragen u de heg niet te snoeien.",
    "a cause after door": "Het dak is door de storm beschadigd.",
    "a replacement after door": "De lampen worden door ledlampen vervangen.",
    "a denied actor": "De kosten worden niet door de gemeente betaald.",
    "two actors": "Het plan wordt door de bewoners en de winkeliers gesteund.",
    "an actor of another verb": "De door de buren gekozen kleur wordt zwart.",
    "an unknown actor": "Uw fiets is gestolen.",
    "another authority": "Uw aanvraag bij het UWV is afgewezen.",
    "what neighbours do": "Er wordt afval naast de container geplaatst.",
    "what strangers do": "U wordt vaak gebeld over een abonnement.",
    "a clause that says what is wanted": "Wij zoeken naar een oplossing, waarbij alle bewoners hun plek kunnen houden.",
    "a clause that picks out which": "U betaalt elke maand voor de uren, waarin u hulp van onze medewerkers krijgt.",
    "a name that may be a cause": "Het dak is beschadigd door Ciara.",
    "work that anyone could do, in a text without we": "Het groen wordt de komende jaren uitgebreid.",
    "work of a party that was just named": "We zijn blij: het terras van de ondernemer wordt verbeterd.",
    "a duty without a party": "We zien risico’s: de bodem moet eerst worden onderzocht.",
    "another municipality": "We hebben gebeld: de gemeente Zeist wil de weg sluiten.",
    "a municipality that a pronoun refers to": "We hebben gebeld: de gemeente wil haar plan veranderen.",
    "a possibility that is not the reader's": "Het is mogelijk om uw uitkering eerder te betalen.",
    "a purpose that is not the reader's act": "Voor het behandelen van uw aanvraag moet u betalen.",
    "a participle that still holds": "Wij bekijken de door u gehuurde woning.",
    "how something was laid down": "Dat is in de wet zorgvuldig vastgelegd.",
    "a date that is the result": "Wij hebben uw afspraak met de arts op 3 mei gezet.",
    "a perfect with an adverb of manner": "Wij hebben uw brief over de markt op 3 mei goed ontvangen.",
    "willen that gives an aim": "Wil het plan slagen, dan moet iedereen meedoen.",
    "dat after a name": "Op de avond in het buurthuis zei de wethouder, Jan Smit, dat de straten verbeteren.",
    "work that is no plan of a municipality": "We hebben nieuws: de winkel wordt uitgebreid met een magazijn.",
    "a possibility for someone else": "Voor uw partner is het mogelijk om een vergunning aan te vragen.",
    "a value that was set": "De hoogte is in de verordening bepaald op € 50.",
    "raising that is not about money": "De stoep bij de huurwoningen wordt verhoogd.",
    "a municipality as a territory": "We stellen ons voor: de gemeente heeft veel parken en een lange kust.",
    "zowel in a subject": "Op het nieuwe plein bij het station staat zowel een bank als een boom.",
    "a letter before an item, taken for the subject": "B. U bent door de politie gebeld.",
    "je that may be a possessive": "Als je inkomen verandert, bel je ons.",
    "je before pas": "Morgen zal je pas worden opgestuurd.",
    "je that may be an object": "Als je iets opvalt, kun je ons bellen.",
    "a condition about the writer": "Als ik de sleutel vind, bel ik u.",
    "a loose clause with zodat": "Zodat elke bewoner hier zich bij het plan betrokken en erdoor gesteund voelt.",
    "en/of, where both may hold": "U mag hier laden en/of lossen.",
    "a promise for ever": "Wij zullen u nooit om uw pincode vragen.",
    "a lead-in between commas": "Wij kenden de oude regels niet, sterker nog, we hadden ze nooit gezien.",
    "a participle of an inner clause": "Dit zijn de eisen waarmee de bouwers hebben rekening gehouden.",
    "a rough count": "Het duurt een uurtje of twee langer.",
    "zodat in the past": "De bus kwam die ochtend een uur te laat, zodat alle kinderen de eerste les misten.",
    "what happens by itself": "Het smelten van het ijs kan schade aan de kade geven.",
    "a ratio": "Dat geldt voor één op de vijf kinderen.",
    "a state": "De straat is afgesloten.",
    "a shared auxiliary": "Uw gegevens worden bewaard en na een jaar gewist.",
    "a shared object": "Wij zullen de boom kappen en daarna afvoeren.",
    "a guess": "Het zal wel meevallen.",
    "a forecast": "Veel winkels zullen klanten verliezen.",
    "a perfect that still holds": "U hebt sinds het gesprek op 3 mei elke maand huur betaald.",
    "an imagined condition": "Als u had betaald, was er geen boete geweest.",
    "als as a role": "Als gemeente willen wij u graag helpen.",
    "wanneer as when": "Wanneer het werk begint, leest u op onze website.",
    "a double conjunction": "Als en voor zover u schade lijdt, kunt u ons bellen.",
    "two conjunctions": "Als en zolang u hier woont, betaalt u belasting.",
    "a report after a comma": "De oude kade is op veel plekken verzakt, zo zegt de aannemer.",
    "an order with dan": "Bel ons, dan helpen wij u verder.",
    "en under a condition": "U krijgt een pas als u hier woont en uw inkomen is lager dan de grens.",
    "en under a report": "Wij denken dat de oude boom ziek is en de wortels maken het riool kapot.",
    "en under a date": "Vanaf 1 juli stijgt de huur van uw woning en de toeslag gaat flink omlaag.",
    "a consequence of what may happen": "De kade kan deze winter verzakken, waardoor het water in uw kelder loopt.",
    "a denied reason": "U krijgt de boete van de gemeente niet omdat u een paar dagen te laat was met betalen.",
    "a relative clause that sets a demand": "U moet naar de balie een foto meenemen, die niet ouder is dan een jaar.",
    "a clause that states a rule": "De inwoner, die een hond in huis heeft, betaalt in mei en in juni belasting.",
    "a short sentence that is plain already": "U heeft een afspraak.",
    "u as object": "De arts die u heeft gezien, geeft ons volgende week een advies.",
    "a quotation": 'U schreef: "De boom dient door de gemeente te worden gekapt."',
    "a quotation that runs on": "“De boom dient te worden gekapt.",
    "acht as a verb": "Ik acht dit nodig.",
    "a time": "Kom om half drie langs.",
    "a number in a name": "U woont aan de Twee Bruggenweg.",
    "initials": "De heer A.S. de Wit belt u.",
    "a code like a date": "Uw nummer is 01-02-2025.",
}


@pytest.mark.parametrize(("source", "expected"), REWRITTEN.values(), ids=REWRITTEN)
def test_word_order_and_agreement_come_out_right(by_rules, source, expected):
    assert by_rules(source).text == expected


@pytest.mark.parametrize("source", LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_a_rule_that_is_unsure_does_not_fire(by_rules, source):
    assert by_rules(source) is None
