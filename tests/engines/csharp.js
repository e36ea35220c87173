// The C# player under .NET. Its Unity component meets only a stand-in for Unity's API.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { passCases } from './driven_cases.js';
import { exportDuel, exportSample, poseInManual } from './duel.js';
import { gameLines, manualBlock } from './manual.js';
import { here, run } from './tools.js';

const MANUAL = 'players.md';
const dotnet = (args, options) => run(path.join(here, '../../scripts/dotnet.sh'), args, options);
const filesIn = (folder, pattern) =>
  fs
    .readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => path.join(folder, name));

// An assembly for each .asmdef, as Unity builds them, so that the core is seen to need no engine.
function build(folder) {
  const compile = (kind, name, files, ...references) =>
    dotnet([kind, `${name}.dll`, ...references.map((each) => `-r:${each}.dll`), ...files], { cwd: folder });
  fs.writeFileSync(path.join(folder, 'Hero.cs'), gameLines(MANUAL, 'An attack in Unity'));
  const bare = `static class Bare { public static void Run() {\n${manualBlock(MANUAL, 'Without Unity')}} }`;
  fs.writeFileSync(path.join(folder, 'Bare.cs'), `using System; using Flipsheet; ${bare}`);
  compile('library', 'Flipsheet', filesIn(folder, /^Flipsheet\..*\.cs$/));
  const standIn = path.join(here, 'csharp/unity/UnityEngine.cs');
  compile('library', 'Game', [...filesIn(folder, /^Flipsheet\w+\.cs$/), standIn, 'Hero.cs'], 'Flipsheet');
  compile(
    'program',
    'Tests',
    [...filesIn(path.join(here, 'csharp'), /\.cs$/), 'Bare.cs'],
    'Flipsheet',
    'Game',
  );
}

function tryCSharp(flipsheet, folder) {
  exportDuel(flipsheet, folder, 'unity');
  exportSample(flipsheet, folder);
  build(folder);
  passCases(flipsheet, folder, (job, options) => dotnet(['run', 'Tests.dll', job], options));
  const { stdout } = dotnet(['run', 'Tests.dll'], { cwd: folder });
  assert.equal(stdout, `thrust\n${poseInManual(folder).join(' ')}\nthrust\nhit for 15\n`);
}

export const csharpChecks = [{ name: 'json in .NET, the playback cases and the manual', run: tryCSharp }];
