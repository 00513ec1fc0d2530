from django.apps import apps

from tests.thrice.fixtures import furnish
from web import rows


def values_of(row):
    return [(type(value := getattr(row, field.attname)), value) for field in row._meta.concrete_fields]


def test_plain_sql_gives_every_model_the_values_that_django_does(table):
    furnish(table)
    compared = 0
    for model in apps.get_models():
        by_django = {row.pk: values_of(row) for row in model._base_manager.all()}
        assert {row.pk: values_of(row) for row in rows.select(model, "TRUE")} == by_django, model
        compared += bool(by_django)
    assert compared > 30
