from django.urls import URLPattern, URLResolver, include, path

from campaigns.urls import API, PAGES
from journal.api import home as home_api
from journal.api import links as links_api
from journal.api import pages as pages_api
from journal.api import pictures as pictures_api
from journal.api import versions as versions_api
from journal.views import editor, handouts, home, pictures
from journal.views import pages as reading

PAGE, PICTURE, DATE = "pages/<slug:page_id>/", "pictures/<slug:picture_code>/", "dates/<slug:date_id>/"
SESSION = "sessions/<int:number>/<slug:part>/"

_journal = [
    path("", reading.journal, name="journal"),
    path("suggestions/", reading.suggestions, name="link-suggestions"),
    path("preview/", editor.preview, name="page-preview"),
    path("pages/new/", editor.edit, name="new-page"),
    path(PAGE, reading.page, name="page"),
    path(f"{PAGE}edit/", editor.edit, name="edit-page"),
    path(f"{PAGE}readers/", reading.set_readers, name="page-readers"),
    path(f"{PAGE}show/", reading.show, name="show-page"),
    path(f"{PAGE}seen/", reading.mark_seen, name="page-seen"),
    path(f"{PAGE}delete/", reading.delete, name="delete-page"),
    path(f"{PAGE}passages/<slug:passage_id>/", reading.reveal, name="reveal-passage"),
    path(f"{PAGE}versions/", editor.versions, name="versions"),
    path(f"{PAGE}versions/<slug:version_id>/", editor.bring_back_version, name="bring-back-version"),
    path("deleted/", editor.deleted, name="deleted-pages"),
    path("deleted/<slug:page_id>/", editor.bring_back, name="bring-back-page"),
    path("deleted/<slug:page_id>/for-good/", editor.destroy, name="destroy-page"),
    path(SESSION, editor.session_page, name="session-page"),
    path("pictures/", pictures.gallery, name="pictures"),
    path("pictures/upload/", pictures.upload, name="upload-picture"),
    path(PICTURE, pictures.picture, name="picture"),
    path(f"{PICTURE}<slug:size>.webp", pictures.file, name="picture-file"),
    path(f"{PICTURE}show/", pictures.show, name="show-picture"),
    path(f"{PICTURE}delete/", pictures.delete, name="delete-picture"),
    path(f"{PICTURE}pins/<slug:pin_id>/remove/", pictures.remove_pin, name="remove-pin"),
    path("showings/<slug:entry_id>/take-back/", reading.take_back, name="take-back-showing"),
    path("findings/<slug:finding_id>/share/", reading.share, name="share"),
    # Pages have replaced these, which are kept for 0.1.0.
    path("handouts/new/", handouts.handout, name="new-handout"),
    path("handouts/<slug:handout_id>/", handouts.handout, name="handout"),
    path("handouts/<slug:handout_id>/delete/", handouts.delete_handout, name="delete-handout"),
]
_pages: list[URLPattern | URLResolver] = [
    path("journal/", include(_journal)),
    path("home/edit/", home.edit_pitch, name="edit-pitch"),
    path("dates/", home.offer_dates, name="offer-dates"),
    path(f"{DATE}answer/", home.answer_date, name="answer-date"),
    path(f"{DATE}settle/", home.settle_date, name="settle-date"),
    path(f"{DATE}call-off/", home.call_off_date, name="call-off-date"),
    path(f"{DATE}calendar/", home.calendar, name="calendar"),
]
pages = [path(PAGES, include(_pages))]

_api = [
    path("pages/", pages_api.PagesView.as_view(), name="pages"),
    path(PAGE, pages_api.PageView.as_view(), name="page"),
    path(f"{PAGE}passages/<slug:passage_id>/", pages_api.PassageView.as_view(), name="passage"),
    path(f"{PAGE}versions/", versions_api.VersionsView.as_view(), name="versions"),
    path(f"{PAGE}mentions/", links_api.MentionsView.as_view(), name="mentions"),
    path(f"{PAGE}findings/", pages_api.PageFindingsView.as_view(), name="page-findings"),
    path("link-suggestions/", links_api.SuggestionsView.as_view(), name="link-suggestions"),
    path("deleted-pages/", versions_api.DeletedPagesView.as_view(), name="deleted-pages"),
    path("deleted-pages/<slug:page_id>/", versions_api.DeletedPageView.as_view(), name="deleted-page"),
    path(SESSION, pages_api.SessionPageView.as_view(), name="session-page"),
    path("pictures/", pictures_api.PicturesView.as_view(), name="pictures"),
    path(PICTURE, pictures_api.PictureView.as_view(), name="picture"),
    path(f"{PICTURE}file/<slug:size>/", pictures_api.PictureFileView.as_view(), name="picture-file"),
    path(f"{PICTURE}pins/", pictures_api.PinsView.as_view(), name="pins"),
    path(f"{PICTURE}pins/<slug:pin_id>/", pictures_api.PinView.as_view(), name="pin"),
    path("front/", home_api.FrontView.as_view(), name="front"),
    path("news/", home_api.NewsView.as_view(), name="news"),
    path("news/<slug:page_id>/", home_api.PageNewsView.as_view(), name="page-news"),
    path("dates/", home_api.DatesView.as_view(), name="dates"),
    path(DATE, home_api.DateView.as_view(), name="date"),
    path(f"{DATE}answer/", home_api.ReplyView.as_view(), name="answer-date"),
    path(f"{DATE}calendar/", home_api.CalendarView.as_view(), name="calendar"),
]
api = [path(API, include(_api))]
