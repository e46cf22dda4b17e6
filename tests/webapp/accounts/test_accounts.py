from webapp.accounts import first_admin
from webapp.accounts.models import User

NEW = {"username": "Anna", "password1": "klare-taal-123", "password2": "klare-taal-123"}


def log_in(client, username, password):
    return client.post("/login/", {"username": username, "password": password})


def test_the_first_admin_link_works_once(client, db):
    link = first_admin.link()
    assert client.post(link, NEW).url == "/"
    assert User.objects.get().is_admin
    assert client.get("/users/").status_code == 200
    assert first_admin.link() is None
    assert client.post(link, NEW | {"username": "bert"}).status_code == 404


def test_a_guessed_link_makes_no_admin(client, db):
    assert client.post("/start/geraden/", NEW).status_code == 404
    assert not User.objects.exists()


def test_a_weak_password_is_refused(client, db):
    client.post(first_admin.link(), NEW | {"password1": "welkom", "password2": "welkom"})
    assert not User.objects.exists()


def test_an_added_editor_logs_in_whatever_her_capitals(admin, team, client):
    admin.post("/users/new/", NEW | {"role": "editor", "teams": [team.pk]})
    assert log_in(client, "ANNA", "klare-taal-123").url == "/"
    assert list(User.objects.get(username="anna").visible_teams()) == [team]


def test_a_name_that_differs_only_in_capitals_is_taken(admin):
    assert admin.post("/users/new/", NEW | {"username": "ADMIN", "role": "editor"}).context["form"].errors


def test_ten_wrong_passwords_lock_the_account(admin, client):
    admin.post("/users/new/", NEW | {"role": "editor"})
    for attempt in range(10):
        log_in(client, "Anna" if attempt % 2 else "anna", "fout")
    assert log_in(client, "anna", "klare-taal-123").status_code == 429


def test_the_only_admin_cannot_step_down(admin):
    response = admin.post(f"/users/{admin.user.pk}/", {"username": "admin", "role": "editor", "is_active": "on"})
    assert "enige beheerder" in response.text
    assert User.objects.get().is_admin


def test_a_user_who_is_switched_off_is_out_at_once(admin, editor):
    admin.post(f"/users/{editor.user.pk}/", {"username": "editor", "role": "editor"})
    assert editor.get("/").status_code == 302
