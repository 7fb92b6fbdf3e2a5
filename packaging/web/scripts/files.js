// Files that come in by a drop or the picker, and go out as downloads.
import {flashNote} from './messages.js';

const largestFile = 64 << 20; // The game's own limit.
const isPlayable = ({name}) => /\.(tmx|tmj|pack|zip|replay)$/i.test(name);

export function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement('a'), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Calls take(path) for each. Those that come together share a folder, where a map finds its tileset and pictures.
export function receiveFiles(FS, take) {
    let batches = 0;
    FS.mkdir('/dropped');

    async function receive(files) {
        const folder = `/dropped/${++batches}`;
        const written = [];
        FS.mkdir(folder);
        for (const file of files) {
            try {
                if (file.size > largestFile) throw new Error('it is over the size limit of 64 MiB');
                FS.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()), {canOwn: true});
                written.push(file);
            } catch (error) {
                flashNote('files', `Not added. ${file.name}: ${error.message}`);
            }
        }
        for (const {name} of written.some(isPlayable) ? written.filter(isPlayable) : written) take(`${folder}/${name}`);
    }

    const picker = document.getElementById('picker');
    picker.addEventListener('change', () => {
        receive([...picker.files]);
        picker.value = '';
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        receive([...event.dataTransfer.files]);
    });
}
