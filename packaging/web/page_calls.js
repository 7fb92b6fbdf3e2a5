// The functions that src/entry/web.cpp calls, as an Emscripten library. Each passes on to scripts/page.js.
/* global addToLibrary, HEAPU8, Module, UTF8ToString */
addToLibrary({
    page_pick_files: () => Module.page.pickFiles(),
    page_download__deps: ['$UTF8ToString'],
    page_download: (name, bytes, size) => Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),
    page_ask_for_fullscreen: (wanted) => Module.page.askForFullscreen(Boolean(wanted)),
    page_is_fullscreen: () => Module.page.isFullscreen(),
    page_fail__deps: ['$UTF8ToString'],
    page_fail: (message) => Module.page.fail(UTF8ToString(message)),
});
