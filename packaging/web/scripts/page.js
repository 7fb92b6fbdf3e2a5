// Loads the game, gives it a frame whenever the browser draws one, and is its Page (include/two_swords/ui/page.hpp).
/* global loadTwoSwords */
import {download, receiveFiles} from './files.js';
import {keepPageStill, onceAllowed, openSound} from './gestures.js';
import {fetchContents, fetchGame, fetchMusic, loadScript, unpack} from './loading.js';
import {flashNote, hideCover, showCover} from './messages.js';
import {lockOtherFolders, mountSaves, waitForOtherTabs} from './saves.js';

const canvas = document.getElementById('canvas');
let hasFailed = false;

async function enterFullscreen() {
    try {
        await document.documentElement.requestFullscreen({navigationUI: 'hide'});
    } catch (error) {
        return flashNote('fullscreen', 'This browser will not show the game full screen.');
    }
    // Where they are offered: Esc still pauses, and a phone turns on its side.
    await Promise.allSettled([
        navigator.keyboard && navigator.keyboard.lock(['Escape']),
        screen.orientation.lock && screen.orientation.lock('landscape'),
    ]);
}

const page = {
    download,
    pickFiles: () => onceAllowed('to choose a file', () => document.getElementById('picker').click()),
    isFullscreen: () => Boolean(document.fullscreenElement),
    askForFullscreen(wanted) {
        if (wanted) onceAllowed('for full screen', enterFullscreen);
        else if (page.isFullscreen()) document.exitFullscreen();
    },
    fail(message) {
        hasFailed = true;
        showCover(`The game has stopped: ${message}. Reload the page to start it again.`);
    },
};

async function load() {
    showCover('Loading…', 0);
    const contents = await fetchContents();
    const report = (share) => hasFailed || showCover(`Loading… ${Math.floor(100 * share)}%`, share);
    const [[wasmBinary, bundle]] = await Promise.all([fetchGame(contents, report), loadScript(contents.script)]);
    await waitForOtherTabs();

    const game = await loadTwoSwords({canvas, page, wasmBinary, SDL2: {audioContext: openSound()}});
    unpack(game.FS, contents.files, bundle);
    await mountSaves(game);
    receiveFiles(game.FS, (path) => game.ccall('game_take_file', null, ['string'], [path]));
    lockOtherFolders(game.FS);
    fetchMusic(game.FS, contents.music);
    return game;
}

function drawFrame(game) {
    const screen = game.ccall('game_frame', 'string');
    if (canvas.dataset.screen !== screen) canvas.dataset.screen = screen;
}

async function play() {
    const game = await load();
    window.twoSwords = game; // For scripts that check the game.
    keepPageStill(canvas);
    hideCover();
    canvas.focus();
    game.ccall('game_start');
    addEventListener('visibilitychange', () => game.ccall('game_save'));

    while (!hasFailed) {
        await new Promise(requestAnimationFrame);
        drawFrame(game);
    }
}

play().catch((error) => page.fail(error.message || String(error)));
