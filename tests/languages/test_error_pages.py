"""Error pages are in the reader's language, even when the database can't say which that is."""

import asyncio
from io import BytesIO
from unittest.mock import Mock

import pytest
from werkzeug.test import EnvironBuilder

from app.server.application import Application
from app.store.errors import Unavailable
from tests.support.player import Page

SPANISH = {"Accept-Language": "es"}


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ({"path": "/nowhere"}, 404, "No hay nada en esta dirección."),
        ({"method": "DELETE"}, 405, "no se puede abrir así"),
        ({"path": "/static/icon.svg", "headers": {"Range": "bytes=99999-"}}, 416, "tu navegador"),
        ({"method": "POST", "headers": {"Transfer-Encoding": "chunked"}}, 411, "el tamaño"),
        ({"path": "/pi/", "method": "POST", "data": {"a": "1" * 2**20}}, 413, "hasta 1 MiB"),
        ({"path": "/pi/", "method": "POST", "data": {"a": (BytesIO(), "a")}}, 400, "un archivo"),
        ({"method": "POST", "environ_overrides": {"CONTENT_LENGTH": "9"}}, 400, "se ha cortado"),
    ],
)
def test_a_refusal_is_translated(player, sent, status, words):
    page = Page(player.client.open(**sent | {"headers": SPANISH | sent.get("headers", {})}))
    assert (page.status, page.html.html["lang"]) == (status, "es")
    assert words in page.text("#error")


def test_an_outage_is_told_in_a_students_language_after_one_wait(join, database, monkeypatch):
    ann = join("Ann")
    ann.submit(ann.open("/"), "#language", language="es")
    monkeypatch.setattr(database, "read", read := Mock(side_effect=Unavailable("It is gone.")))
    page = ann.open("/class")
    assert (page.status, page.text("h1")) == (503, "Recess no puede guardar ahora mismo")
    assert read.call_count == 1


def test_the_next_person_on_a_device_does_not_get_that_language(join, database, monkeypatch):
    ann = join("Ann")
    ann.confirm(ann.submit(ann.open("/"), "#language", language="es"), "#not-you")
    monkeypatch.setattr(database, "read", Mock(side_effect=Unavailable("It is gone.")))
    assert ann.open("/").text("h1") == "Recess can't save just now"


def test_the_busy_page_is_cached_for_each_language(app):
    server = Application(app)

    def busy(**headers):
        return asyncio.run(server.busy(EnvironBuilder(headers=headers).get_environ()))

    english, spanish = busy(), busy(**SPANISH)
    assert (english.status, "Recess is busy" in english.body.decode()) == (429, True)
    assert "Recess está ocupado" in spanish.body.decode()
    assert busy(Cookie="last_language=es", **{"Accept-Language": "fr"}) is spanish
