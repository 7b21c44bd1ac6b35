#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "core/store/codestore.h"
#include "core/store/recording.h"
#include "tests/support/controls.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "ui/import/importdialog.h"

using namespace clgauge;

class RestoreTest : public QObject
{
    Q_OBJECT

private slots:
    void dialogRestoresAllOfAFolder()
    {
        const QTemporaryDir folder;
        const RunStore backup(folder.filePath("runs"));
        const PackedCode code = PackedCode::of("ret;");
        Run run = test::madeUpRun("1", {test::okResult("fp32.x1", {1})});
        run.state = RunState::Running;
        run.label = "baseline";
        run.results[0].code = CodeStore(backup).keep({.files = {{"k.ptx", CodeFile::Kind::Text, code.id}}}, {code});
        {
            Recording recording(backup, run);
            recording.save(run);
            run.results[0].readings = test::okResult("", {1, 2}).readings;
            recording.save(run);
        }
        // A copy that is found first, and has neither the label nor the code.
        run.label.clear();
        writeFile(folder.filePath("copy.json"), runToJson(run));

        for (const QString& path : {backup.folder(), folder.path()}) {
            const QTemporaryDir saved;
            Library library{RunStore(saved.path())};
            ImportDialog dialog(library, {});
            dialog.takePaths({path});
            dialog.show();
            auto* button = test::controlNamed<QAbstractButton>(dialog, "Import");
            QTRY_VERIFY(button->isEnabled());
            button->click();
            QCOMPARE(library.load(run.id).readingCount(), 2);
            QCOMPARE(library.load(run.id).label, "baseline");
            QCOMPARE(CodeStore(library.store()).find(code.id), code.unpacked());
        }
    }
};

CLGAUGE_TEST(RestoreTest)
#include "restoretest.moc"
