from django.urls import include, path

from campaigns.urls import API, PAGES
from libraries.api import catalogue as catalogue_api
from libraries.api import catches as catches_api
from libraries.api import edges as edges_api
from libraries.api import lore as lore_api
from libraries.api import moves as moves_api
from libraries.api import roles as roles_api
from libraries.api import skills as skills_api
from libraries.views import catalogue, catches, edges, lore, moves, retiring, roles, skills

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
    path("search/", catalogue.catalogue, name="catalogue"),
    path("duplicate/<slug:entry_id>/", catalogue.duplicate, name="duplicate"),
    path("retire/<slug:entry_id>/", retiring.retire, name="retire"),
]
pages = [path(f"{PAGES}library/", include(_pages))]

_api = [
    path("library/entries/", catalogue_api.CatalogueView.as_view(), name="catalogue"),
    path("library/entries/<slug:entry_id>/copies/", catalogue_api.CopiesView.as_view(), name="duplicate"),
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
