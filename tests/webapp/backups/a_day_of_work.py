"""What two people do on the site that make_site.py saves. The letters are model-written."""

import hashlib
from io import BytesIO

import docx
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from simplify_engine.engines.gpt import destination
from tests.site import Person, downloaded, row_with, rows, work
from tests.webapp.api.conftest import System
from webapp.accounts.models import Role, Team
from webapp.datasets.models import Document, PastLetter, Release
from webapp.jobs import queue
from webapp.letters.models import Letter
from webapp.retention.models import Policy
from webapp.review.outgoing import Outgoing

PASSWORD = "een lange zin over fietsen"
HTMX = {"HX-Request": "true"}

MOORING = """Mevrouw Ö. Çelik-Haverkort
Vlietkade 7
2811 KL Oosterwiel

Geachte mevrouw Çelik-Haverkort,

Voor uw ligplaats dient u € 312,40 te voldoen vóór 14 maart 2031. De steiger wordt in april vervangen. Het werk duurt \
drie dagen.

Indien u de boot verkoopt, dient u dit te melden. De havenmeester is op dinsdag aanwezig.
"""
ROADWORKS = "Geachte heer Tuinstra,\n\nDe Molenbrug is gestremd. Tevens vervalt de bushalte gedurende twee weken."
TREE = "Geachte heer Baks,\n\nWij hebben uw verzoek inzake de kastanje ontvangen. De boom blijft thans staan."
TABLE = "Origineel;Eenvoudig\nHet zwembad is heden gesloten.;Het zwembad is vandaag dicht.\n"


def do():
    team = Team.objects.create(name="Havens en wegen")
    admin, editor = Person("anouk", team, Role.ADMIN), Person("bram", team)
    log_in(editor.user)
    editor.force_login(editor.user, "django.contrib.auth.backends.ModelBackend")
    admin.post("/status/", {"teams": [team.pk], "monthly_cap": 250_000, "instructions": "Schrijf korte zinnen."})
    fill_the_glossary(admin, team)
    edit(upload(editor, team, "ligplaats.txt", MOORING.encode()), editor, admin)
    finish(upload(editor, team, "brug.docx", word_file(ROADWORKS), sends_to=destination()), editor)
    import_pairs(admin, team)
    tree = upload(editor, team, "kastanje.txt", TREE.encode())
    editor.approve_clean(tree)
    release(admin)
    downloaded(admin.get("/pairs/export.csv"))
    upload(editor, team, "sluis.txt", ROADWORKS.replace("Molenbrug", "sluis").encode(), sends_to=destination())
    connect_a_case_system(admin, team)
    Policy(days=36_500).save()
    leave_work_undone(admin, team)
    admin.post(f"/letters/{tree.pk}/delete/")
    admin.post(f"/letters/{upload(admin, team, 'vergissing.txt', b'Dit was een vergissing.', read=False).pk}/delete/")
    admin.get("/dashboard/")
    return admin


def digests_of_downloads(admin):
    """Of files that must never change."""
    urls = [
        *(f"/letters/{letter.pk}/original/file/" for letter in Letter.objects.all()),
        *(f"/letters/{letter.pk}/download/letter.txt" for letter in Letter.objects.filter(is_read=True)),
        *(f"/pairs/releases/{release.pk}/download/" for release in Release.objects.all()),
    ]
    return {url: hashlib.sha256(downloaded(admin.get(url))).hexdigest() for url in urls}


def log_in(user):
    user.set_password(PASSWORD)
    user.save()
    Client().post("/login/", {"username": user.username, "password": PASSWORD})
    Client().post("/login/", {"username": "niemand", "password": "geraden"})


def word_file(text):
    document, file = docx.Document(), BytesIO()
    for paragraph in text.split("\n\n"):
        document.add_paragraph(paragraph)
    document.save(file)
    return file.getvalue()


def upload(person, team, name, data, sends_to="", read=True):
    person.post("/letters/new/", {"team": team.pk, "uploads": SimpleUploadedFile(name, data), "sends_to": sends_to})
    if read:
        work()
    return Letter.objects.get(file_name=name)


def fill_the_glossary(admin, team):
    own = f"/glossary/{team.pk}/"
    admin.post(f"{own}new/", {"word": "ligplaats", "preferred": "", "explanation": "De plek waar uw boot ligt."})
    admin.post("/glossary/site/new/", {"word": "cliënt", "preferred": "de inwoner", "explanation": ""})
    admin.post(f"{own}sender/", {"word": "wij"})
    admin.post(f"{own}proposals/", {"word": "steiger", "preferred": "de kade", "dismiss": ""})


def edit(letter, editor, admin):
    editor.post(
        f"/letters/{letter.pk}/details/", {"title": "Ligplaats ⚓", "assignee": editor.user.pk, "due": "2031-02-28"}
    )
    block = row_with(letter, "havenmeester").alignment.block
    correction = {"text": block.text.replace("dinsdag", "donderdag"), "kind": "paragraph", "reason": "Verkeerde dag."}
    editor.post(f"/blocks/{block.pk}/correct/", correction)
    work()
    editor.act(row_with(letter, "312,40"), "approve", "U moet voor 14 maart 2031 € 312,40 betalen voor uw ligplaats.")
    editor.act(row_with(letter, "steiger"), "merge")
    editor.approve_anyway(row_with(letter, "steiger"), "Wij vervangen de steiger in april.", "De duur staat niet vast.")
    stale = row_with(letter, "verkoopt")
    admin.act(stale, "save", "Verkoopt u de boot? Dan moet u dat melden.", tab="a")
    editor.act(stale, "save", "U moet het melden als u de boot verkoopt.", tab="b")
    editor.act(row_with(letter, "havenmeester"), "comment", remark="Klopt “donderdag” ook in de zomer?")


def finish(letter, editor):
    editor.get(f"/letters/{letter.pk}/original/")
    for row in rows(letter):
        if row.alignment.block.is_prose and editor.act(row, "approve").status_code != 200:
            editor.approve_anyway(row_with(letter, row.alignment.source), reason="Nagekeken.")
    editor.post(f"/letters/{letter.pk}/approve/", {"seen": Outgoing(letter).digest})


def past_letter(admin, team, name):
    texts = {
        "original": "De markt vangt om 9 uur aan. Honden zijn niet toegestaan.",
        "rewrite": "De markt begint om 9 uur. Honden mogen niet mee.",
    }
    files = {side: SimpleUploadedFile(name, text.encode()) for side, text in texts.items()}
    return admin.post("/past/", {**files, "team": team.pk}).url


def import_pairs(admin, team):
    admin.post(
        "/pairs/tables/", {"table": SimpleUploadedFile("paren.csv", TABLE.encode()), "team": team.pk}, follow=True
    )
    admin.get(past_letter(admin, team, "markt.txt"), headers=HTMX)
    past = PastLetter.objects.get()
    admin.post(f"/past/{past.pk}/verify/", {"version": past.version})


def release(admin):
    while admin.get("/pairs/tags/").templates[0].name == "datasets/progress.html":
        pass
    for document in Document.objects.all():
        shown = admin.get(document.get_absolute_url()).context["unreviewed"]
        admin.post(f"/pairs/tags/{document.pk}/confirm/", {"pair": [pair.pk for pair in shown]})
    admin.post("/pairs/releases/new/?name=Voorjaar&format=csv")


def connect_a_case_system(admin, team):
    letter = {"team": team.pk, "text": "Uw paspoort ligt gereed.", "reference": "Z-31-0042"}
    System(admin.user).send("/letters/from-text", {"Idempotency-Key": "eerste"}, **letter)
    work()


def leave_work_undone(admin, team):
    past_letter(admin, team, "kermis.txt")
    table = SimpleUploadedFile("meer.csv", TABLE.replace("zwembad", "museum").encode())
    admin.post("/pairs/tables/", {"table": table, "team": team.pk})
    upload(admin, team, "afval.txt", b"Wij legen de container voortaan op vrijdag.", read=False)
    queue.claim("worker")
