// Fetching what packaging/web/bundle.py lists, and laying it out under /game.

async function fetched(address, options) {
    const response = await fetch(address, options);
    if (!response.ok) throw new Error(`${address}: the web host answered ${response.status}`);
    return response;
}

export async function fetchContents() {
    return (await fetched('contents.json', {cache: 'no-cache'})).json();
}

// Gives the program's bytes and the bundle's, and meanwhile reports what share of the two has come.
export function fetchGame({program, bundle}, report) {
    let arrived = 0;
    const count = (chunk, controller) => {
        arrived += chunk.length;
        report(arrived / (program.size + bundle.size));
        controller.enqueue(chunk);
    };
    return Promise.all([program, bundle].map(async ({address}) => {
        const counted = (await fetched(address)).body.pipeThrough(new TransformStream({transform: count}));
        return new Uint8Array(await new Response(counted.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer());
    }));
}

export function loadScript({address}) {
    return new Promise((resolve, reject) => {
        const onerror = () => reject(new Error(`${address} could not be fetched`));
        document.head.append(Object.assign(document.createElement('script'), {src: address, onload: resolve, onerror}));
    });
}

export function unpack(FS, files, bundle) {
    let start = 0;
    for (const {name, size} of files) {
        FS.mkdirTree(`/game/${name}`.replace(/\/[^/]*$/, ''));
        FS.writeFile(`/game/${name}`, bundle.subarray(start, start + size), {canOwn: true});
        start += size;
    }
}

// The game waits for a piece as long as its .part file is there. One that fails goes to the back of the queue.
export async function fetchMusic(FS, pieces) {
    const path = ({name}) => `/game/assets/music/${name}`;
    FS.mkdirTree('/game/assets/music');
    for (const piece of pieces) FS.writeFile(`${path(piece)}.part`, '');
    for (const queue = [...pieces]; queue.length > 0;) {
        const piece = queue.shift();
        try {
            const bytes = await (await fetched(piece.address)).arrayBuffer();
            FS.writeFile(path(piece), new Uint8Array(bytes), {canOwn: true});
            FS.unlink(`${path(piece)}.part`);
        } catch (error) {
            console.warn(error);
            queue.push(piece);
            await new Promise((resolve) => setTimeout(resolve, 5000));
        }
    }
}
