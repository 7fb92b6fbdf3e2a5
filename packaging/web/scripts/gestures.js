// Keeps the browser's own uses of keys, fingers and the wheel out of the game's way, and finds the press that a browser
// wants before it will make a sound, fill the screen or open a picker.
import {setNote} from './messages.js';

const presses = ['keydown', 'pointerup'];

export function keepPageStill(canvas) {
    const prevent = (event) => event.preventDefault();
    for (const type of ['wheel', 'touchmove', 'gesturestart', 'contextmenu', 'dblclick'])
        addEventListener(type, prevent, {passive: false});

    // SDL holds back every key, except while the game takes text.
    addEventListener('keydown', (event) => {
        if ((event.ctrlKey || event.metaKey) && '+=-0sobntpdfg'.includes(event.key)) prevent(event);
    });

    // In a frame on another site, the keys go to that site until the game is given the focus.
    addEventListener('pointerdown', () => canvas.focus());
}

// A pad's button may not count as a press.
export function onceAllowed(purpose, action) {
    if (!navigator.userActivation || navigator.userActivation.isActive) return action();
    setNote('waiting', `Click, tap or press a key ${purpose}`);
    const waiting = new AbortController();
    const act = () => {
        setNote('waiting');
        waiting.abort();
        action();
    };
    for (const type of presses) addEventListener(type, act, {signal: waiting.signal});
}

// At the game's own rate, so that the browser does the resampling. It is silent while the page is out of sight.
export function openSound() {
    const context = new AudioContext({sampleRate: 44100});
    const follow = () => document.hidden ? context.suspend() : context.resume();
    for (const type of [...presses, 'visibilitychange', 'gamepadconnected']) addEventListener(type, follow);

    // Somebody with only a pad might otherwise never hear it.
    const explain = () => setNote('sound', context.state !== 'running' && 'Click, tap or press a key for sound');
    addEventListener('gamepadconnected', () => setTimeout(explain, 1000));
    context.addEventListener('statechange', () => setNote('sound'));
    return context;
}
