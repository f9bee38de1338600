// The least that a step can be: a key commits one row as safely as Facedown does, and the window is
// repainted with another line of text. The window and its rendering are the same as Facedown's.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { app, BrowserWindow, ipcMain, Menu } from 'electron';

const folder = process.argv.at(-1);
const db = new Database(join(folder, 'steps.db'));
db.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA secure_delete = ON;
  PRAGMA foreign_keys = ON;
  CREATE TABLE steps (at INTEGER)`);
const insert = db.prepare('INSERT INTO steps VALUES (?)');
ipcMain.handle('step', () => insert.run(Date.now()).lastInsertRowid);

app.disableHardwareAcceleration();
app.setPath('userData', folder);
Menu.setApplicationMenu(null);
void app.whenReady().then(() => {
  const webPreferences = { preload: join(import.meta.dirname, 'preload.cjs'), sandbox: true };
  void new BrowserWindow({ width: 1280, height: 820, webPreferences }).loadURL(`data:text/html,
    <main><h1 class="spoken">0</h1></main>
    <script>
      onkeydown = async () => {
        const row = (document.querySelector('h1').textContent = await step());
        document.body.style.background = row % 2 ? 'ivory' : 'white';
      };
    </script>`);
});
