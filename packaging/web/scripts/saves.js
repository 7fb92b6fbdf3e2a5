// The data folder, /data, which is copied to the browser's IndexedDB whenever it changes.
import {setNote, showCover} from './messages.js';

// Two tabs would each write their own copy over the other's. Browsers offer locks only to a page that came by HTTPS, or
// from the same machine.
export function waitForOtherTabs() {
    if (!navigator.locks) return Promise.resolve();
    const words = 'Two Swords is open in another tab. Close that one, and it will start here.';
    const telling = setTimeout(() => showCover(words), 500);
    return new Promise((resolve) => navigator.locks.request('two-swords', () => {
        clearTimeout(telling);
        resolve();
        return new Promise(() => {}); // Held until the page closes.
    }));
}

export async function mountSaves({FS, IDBFS}) {
    const copy = IDBFS.syncfs;
    IDBFS.syncfs = (mount, isReading, done) => copy(mount, isReading, (error) => {
        setNote('saves', error && 'This browser is not keeping your saves. They last until you leave.');
        done(error);
    });

    FS.mkdir('/data');
    FS.mount(IDBFS, {autoPersist: true}, '/data');
    const error = await new Promise((resolve) => FS.syncfs(true, resolve));
    if (error) FS.unmount('/data'); // Or what could not be read would be written over.
}

// So that the editor cannot be told to save where nothing lasts.
export function lockOtherFolders(FS) {
    for (const folder of ['/', '/tmp', '/home', '/home/web_user', '/game', '/game/levels']) FS.chmod(folder, 0o555);
}
