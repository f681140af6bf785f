import "@/styles/fonts.css";
import "@/styles/base.css";
import "@/styles/layout.css";
import "@/styles/controls.css";
import "@/styles/surfaces.css";
import { render } from "preact";
import { PostingContext } from "@/battle/posting/posting";
import { WorkbookReaderContext } from "@/kit/editor/roster/workbook";
import { RuleSetsContext } from "@/kit/rule-sets";
import { wakeChimeOnGestures } from "@/lib/chime";
import { connection } from "@/net/connection";
import { ManualContext } from "@/ui/manual";
import { QrEncoderContext } from "@/widgets/qr/encoder";
import { CodeMissing } from "./CodeMissing";
import { DeviceKeeper } from "./DeviceKeeper";
import { loadManual } from "./manual-text";
import { loadPosting } from "./posting";
import { encodeQr } from "./qr-encoder";
import { Embed, Routes } from "./routes";
import { ruleSets } from "./rule-sets";
import { readWorkbook } from "./workbook-reader";

// Another site may have this address in a frame. So it has no credential, and none of the routes.
const embedded = location.pathname.startsWith("/embed/");
connection.start({ asStranger: embedded });
wakeChimeOnGestures(window);
const root = document.getElementById("app");
if (root) {
  render(
    <RuleSetsContext.Provider value={ruleSets}>
      <QrEncoderContext.Provider value={encodeQr}>
        <ManualContext.Provider value={loadManual}>
          <WorkbookReaderContext.Provider value={readWorkbook}>
            <PostingContext.Provider value={loadPosting}>
              {embedded ? <Embed id={location.pathname.split("/")[2] ?? ""} /> : <Routes />}
            </PostingContext.Provider>
          </WorkbookReaderContext.Provider>
        </ManualContext.Provider>
      </QrEncoderContext.Provider>
      <DeviceKeeper />
    </RuleSetsContext.Provider>,
    root,
  );
  window.addEventListener("vite:preloadError", () => render(<CodeMissing />, root));
}
