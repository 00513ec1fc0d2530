from django.urls import include, path

from campaigns.urls import API, PAGES
from libraries.api import catalogue as catalogue_api
from libraries.api import catches as catches_api
from libraries.api import edges as edges_api
from libraries.api import entries as entries_api
from libraries.api import insanities as insanities_api
from libraries.api import lore as lore_api
from libraries.api import moves as moves_api
from libraries.api import roles as roles_api
from libraries.api import skills as skills_api
from libraries.api import tables as tables_api
from libraries.views import (
    catalogue,
    catches,
    edges,
    insanities,
    lore,
    moves,
    places,
    retiring,
    roles,
    secrets,
    skills,
    tables,
)

_pages = [
    path("", skills.library, name="library"),
    path("traits/new/", skills.trait, name="new-trait"),
    path("traits/<slug:trait_id>/", skills.trait, name="trait"),
    path("skills/new/", skills.skill, name="new-skill"),
    path("skills/<slug:skill_id>/", skills.skill, name="skill"),
    path("languages/new/", skills.language, name="new-language"),
    path("languages/<slug:language_id>/", skills.language, name="language"),
    path("moves/", moves.moves, name="moves"),
    path("moves/new/", moves.move, name="new-move"),
    path("moves/<slug:move_id>/", moves.move, name="move"),
    path("knowledge/", lore.lore, name="lore"),
    path("subjects/new/", lore.subject, name="new-subject"),
    path("subjects/<slug:subject_id>/", lore.subject, name="subject"),
    path("archives/new/", lore.archive, name="new-archive"),
    path("archives/<slug:archive_id>/", lore.archive, name="edit-archive"),
    path("edges/", edges.edges, name="edges"),
    path("edges/new/", edges.edge, name="new-edge"),
    path("edges/<slug:edge_id>/", edges.edge, name="edge"),
    path("catches/", catches.catches, name="catches"),
    path("catches/ideas/", catches.ideas, name="catch-ideas"),
    path("catches/new/", catches.catch, name="new-catch"),
    path("catches/<slug:catch_id>/", catches.catch, name="edit-catch"),
    path("roles/", roles.roles, name="roles"),
    path("roles/new/", roles.role, name="new-role"),
    path("roles/<slug:role_id>/", roles.role, name="role"),
    path("insanities/", insanities.insanities, name="listed-insanities"),
    path("insanities/new/", insanities.insanity, name="new-listed-insanity"),
    path("insanities/<slug:listed_id>/", insanities.insanity, name="listed-insanity"),
    path("tables/", tables.tables, name="random-tables"),
    path("tables/new/", tables.table, name="new-random-table"),
    path("tables/<slug:table_id>/", tables.table, name="random-table"),
    path("tables/<slug:table_id>/roll/", tables.roll, name="roll-table"),
    path("tree/<slug:entry_id>/", catalogue.tree, name="tree"),
    path("show/<slug:entry_id>/", secrets.show, name="show-entry"),
    path("retire/", retiring.retire_ticked, name="retire-ticked"),
    path("search/", catalogue.catalogue, name="catalogue"),
    path("duplicate/<slug:entry_id>/", catalogue.duplicate, name="duplicate"),
    path("retire/<slug:entry_id>/", retiring.retire, name="retire"),
]
_shelved = [
    path("retire/", retiring.retire_shelved, name="retire-shelved"),
    path("new/<slug:section>/", places.on_the_shelf, name="new-shelved-entry"),
    path("edit/<slug:section>/<slug:entry_id>/", places.on_the_shelf, name="shelved-entry"),
]
pages = [path(f"{PAGES}library/", include(_pages)), path("shelf/<slug:library_id>/", include(_shelved))]

_api = [
    path("library/entries/", catalogue_api.CatalogueView.as_view(), name="catalogue"),
    path("library/entries/<slug:entry_id>/copies/", catalogue_api.CopiesView.as_view(), name="duplicate"),
    path("library/entries/<slug:entry_id>/tree/", entries_api.TreeView.as_view(), name="tree"),
    path("library/entries/<slug:entry_id>/shown/", entries_api.ShownToView.as_view(), name="shown-entry"),
    path("library/retirements/", entries_api.RetirementsView.as_view(), name="retirements"),
    path("insanities/", insanities_api.ListedInsanitiesView.as_view(), name="listed-insanities"),
    path("insanities/<slug:listed_id>/", insanities_api.ListedInsanityView.as_view(), name="listed-insanity"),
    path("tables/", tables_api.RandomTablesView.as_view(), name="random-tables"),
    path("tables/<slug:table_id>/", tables_api.RandomTableView.as_view(), name="random-table"),
    path("tables/<slug:table_id>/rolls/", tables_api.TableRollsView.as_view(), name="roll-table"),
    path("traits/", skills_api.TraitsView.as_view(), name="traits"),
    path("traits/<slug:trait_id>/", skills_api.TraitView.as_view(), name="trait"),
    path("skills/", skills_api.SkillsView.as_view(), name="skills"),
    path("skills/<slug:skill_id>/", skills_api.SkillView.as_view(), name="skill"),
    path("languages/", skills_api.LanguagesView.as_view(), name="languages"),
    path("languages/<slug:language_id>/", skills_api.LanguageView.as_view(), name="language"),
    path("moves/", moves_api.MovesView.as_view(), name="moves"),
    path("moves/<slug:move_id>/", moves_api.MoveView.as_view(), name="move"),
    path("edges/", edges_api.EdgesView.as_view(), name="edges"),
    path("edges/<slug:edge_id>/", edges_api.EdgeView.as_view(), name="edge"),
    path("suggested-catches/", catches_api.SuggestedCatchesView.as_view(), name="suggested-catches"),
    path("suggested-catches/<slug:catch_id>/", catches_api.SuggestedCatchView.as_view(), name="suggested-catch"),
    path("roles/", roles_api.RolesView.as_view(), name="roles"),
    path("roles/<slug:role_id>/", roles_api.RoleView.as_view(), name="role"),
    path("subjects/", lore_api.SubjectsView.as_view(), name="subjects"),
    path("subjects/<slug:subject_id>/", lore_api.SubjectView.as_view(), name="subject"),
    path("archives/", lore_api.ArchivesView.as_view(), name="archives"),
    path("archives/<slug:archive_id>/", lore_api.ArchiveView.as_view(), name="archive"),
]
api = [path(API, include(_api))]
