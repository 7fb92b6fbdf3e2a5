// What the page itself says: on the cover while there is no game to see, and in a note over the game.

const element = (id) => document.getElementById(id);
const notes = new Map();

export function showCover(words, progress = null) {
    element('cover').hidden = false;
    element('status').textContent = words;
    element('progress').hidden = progress === null;
    element('progress').value = progress || 0;
}

export function hideCover() {
    element('cover').hidden = true;
}

// Each subject has one line at most. Without words, its line goes.
export function setNote(subject, words = null) {
    if (words) notes.set(subject, words);
    else notes.delete(subject);
    element('note').innerText = [...notes.values()].join('\n');
    element('note').hidden = notes.size === 0;
}

export function flashNote(subject, words) {
    setNote(subject, words);
    setTimeout(() => setNote(subject), 6000);
}
