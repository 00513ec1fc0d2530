from django.urls import include, path

from campaigns.urls import API, PAGES
from transfer.api import characters as characters_api
from transfer.api import journal as journal_api
from transfer.api import libraries as libraries_api
from transfer.api import logs as logs_api
from transfer.views import characters, journal, libraries, logs

SHELVED, FILE, CHARACTER = "shelf/<slug:library_id>/", "file/<slug:ending>/", "characters/<slug:character_id>/"

_pages = [
    path("copy/", journal.copy_campaign, name="copy-campaign"),
    path("journal/export/", journal.export_journal, name="export-journal"),
    path("journal/import/", journal.import_journal, name="import-journal"),
    path("file/", logs.download_campaign, name="download-campaign"),
    path(f"history/{FILE}", logs.download_history, name="download-history"),
    path("story/file/", logs.download_story, name="download-story"),
    path("playtest/file/", logs.download_playtest, name="download-playtest"),
    path("library/files/", libraries.library_files, name="library-files"),
    path(f"library/{FILE}", libraries.download_library, name="download-library"),
    path("library/shelve/", libraries.shelve_library, name="shelve-library"),
    path("arrivals/new/", characters.bring, name="bring-character"),
    path("arrivals/<slug:entry_id>/", characters.arrival, name="arrival"),
    path(f"{CHARACTER}duplicate/", characters.duplicate, name="duplicate-character"),
    path(f"{CHARACTER}print/", characters.printed, name="print-character"),
    path(f"{CHARACTER}file/", characters.download_character, name="download-character"),
]
pages = [
    path("shelf/", libraries.shelf, name="shelf"),
    path("shelf/starter/copy/", libraries.copy_shelved, name="copy-starter"),
    path(SHELVED, libraries.shelved, name="shelved"),
    path(f"{SHELVED}{FILE}", libraries.download_shelved, name="download-shelved"),
    path(f"{SHELVED}copy/", libraries.copy_shelved, name="copy-shelved"),
    path(f"{SHELVED}rename/", libraries.rename_shelved, name="rename-shelved"),
    path(f"{SHELVED}delete/", libraries.delete_shelved, name="delete-shelved"),
    path("imports/<slug:upload_id>/", libraries.import_preview, name="import"),
    path(PAGES, include(_pages)),
]

_api = [
    path("copies/", journal_api.CampaignCopiesView.as_view(), name="copy-campaign"),
    path("journal/file/", journal_api.JournalFileView.as_view(), name="journal-file"),
    path("journal/imports/", journal_api.JournalImportsView.as_view(), name="journal-imports"),
    path("file/", logs_api.CampaignFileView.as_view(), name="campaign-file"),
    path(f"history/{FILE}", logs_api.HistoryFileView.as_view(), name="history-file"),
    path(f"library/{FILE}", libraries_api.LibraryFileView.as_view(), name="library-file"),
    path("story/file/", logs_api.StoryFileView.as_view(), name="story-file"),
    path("playtest/file/", logs_api.ReportFileView.as_view(), name="playtest-file"),
    path("library/imports/", libraries_api.ImportsView.as_view(), name="imports"),
    path("library/shelve/", libraries_api.ShelveView.as_view(), name="shelve-library"),
    path("arrivals/", characters_api.ArrivalsView.as_view(), name="arrivals"),
    path("arrivals/<slug:entry_id>/answer/", characters_api.ArrivalAnswerView.as_view(), name="answer-arrival"),
    path(f"{CHARACTER}copies/", characters_api.DuplicatesView.as_view(), name="duplicate-character"),
    path(f"{CHARACTER}file/", characters_api.CharacterFileView.as_view(), name="character-file"),
]
api = [
    path("shelf/", libraries_api.ShelfView.as_view(), name="shelf"),
    path(SHELVED, libraries_api.ShelvedView.as_view(), name="shelved"),
    path(f"{SHELVED}entries/", libraries_api.ShelvedEntriesView.as_view(), name="shelved-entries"),
    path(f"{SHELVED}{FILE}", libraries_api.ShelvedFileView.as_view(), name="shelved-file"),
    path(f"{SHELVED}imports/", libraries_api.ShelvedImportsView.as_view(), name="shelved-imports"),
    path(API, include(_api)),
]
