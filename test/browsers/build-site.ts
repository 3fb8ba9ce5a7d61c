import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BUILD = ['node_modules/vite/bin/vite.js', 'build', '--emptyOutDir', '--outDir'];

export default function buildSite({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'mazelight-browsers-'));
  // Vitest's own NODE_ENV would make it a development build.
  execFileSync(process.execPath, [...BUILD, folder], { env: { ...process.env, NODE_ENV: 'production' } });

  provide('site', folder);
  return () => rmSync(folder, { recursive: true });
}
