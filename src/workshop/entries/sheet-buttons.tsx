import { draftAsCsv, draftAsWorkbook } from '../../content/editing/draft-sheets.ts';
import type { Kind } from '../../content/kinds.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { download } from '../../ui/shell/download.ts';
import { useWorkshop } from '../workshop.ts';

const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Downloads every entry of one kind, to be edited in a spreadsheet and opened again. */
export function SheetButtons({ kind }: { kind: Kind }) {
  const workshop = useWorkshop();
  const text = useText();

  function downloadCsv() {
    download(`${kind}.csv`, new Blob([draftAsCsv(workshop.library.value, kind)], { type: 'text/csv' }));
  }

  function downloadWorkbook() {
    draftAsWorkbook(workshop.library.value, kind)
      .then((bytes) => download(`${kind}.xlsx`, new Blob([Uint8Array.from(bytes)], { type: WORKBOOK_TYPE })))
      .catch((error) => workshop.fail(error));
  }

  return (
    <div class="row">
      <span class="grows muted">{text.say('workshop-sheet')}</span>
      <Button aria-label={text.say('workshop-sheet.download', { format: 'CSV' })} onClick={downloadCsv}>
        CSV
      </Button>
      <Button aria-label={text.say('workshop-sheet.download', { format: 'xlsx' })} onClick={downloadWorkbook}>
        xlsx
      </Button>
    </div>
  );
}
