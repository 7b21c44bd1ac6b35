#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "core/report/privacy.h"
#include "core/store/codestore.h"
#include "tests/support/invocation.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QJsonDocument>

using namespace clgauge;

class BackupTest : public QObject
{
    Q_OBJECT

    const RunStore m_store;
    const PackedCode m_code = PackedCode::of("fma.rn.f32 %f1, %f2, %f3;\n");

    Run measuredRun() const
    {
        Run run = test::madeUpRun("1", {test::okResult("fp32.x1", {1, 2})});
        run.results[0].code = CodeRecord{.files = {{"k.ptx", CodeFile::Kind::Text, m_code.id}}};
        return run;
    }

    static Run withUsersWords(Run run)
    {
        run.label = "before the update";
        run.driver.name = "my build";
        run.chosenCard = {"||||||other card"};
        return run;
    }

    QByteArray saved(const Run& run) const { return readFile(m_store.pathOf(run.id)); }

private slots:
    void init() { QDir(m_store.folder()).removeRecursively(); }

    void givesASavedRunAllThatItLacks()
    {
        for (const int passesInBackup : {1, 2, 3}) {
            Run whole = withUsersWords(measuredRun());
            whole.results[0].readings = test::okResult("", {1, 2, 3}).readings.first(std::max(passesInBackup, 2));
            Run here = measuredRun();
            here.id = whole.id;
            here.created = {};
            here.driver.version.clear();
            m_store.add(here);
            Run backup = whole;
            backup.results[0].readings.resize(passesInBackup);
            QCOMPARE(m_store.add(backup).arrival, Arrival::Completed);
            QCOMPARE(saved(whole), runToJson(whole));
            QCOMPARE(m_store.add(backup).arrival, Arrival::AlreadySaved);
        }
    }

    void undoesWhatSharingTookOut()
    {
        Run run = measuredRun();
        run.device.uuid = "0a1b2c3d-0000-1111-2222-33334444abcd";
        run.driver.library = "/home/alice/libOpenCL.so";
        m_store.add(anonymized(run));
        QCOMPARE(m_store.add(run).arrival, Arrival::Completed);
        QCOMPARE(m_store.add(anonymized(run)).arrival, Arrival::AlreadySaved);
        QCOMPARE(saved(run), runToJson(run));
    }

    void bringsBackACorrectedDevice()
    {
        Run run = measuredRun();
        run.originalText = "Device: " + run.device.name;
        m_store.add(run);
        Run corrected = run;
        corrected.device.name = "Example GPU 9000 XT";
        QCOMPARE(m_store.add(corrected).arrival, Arrival::Completed);
        QCOMPARE(m_store.add(run).arrival, Arrival::AlreadySaved);
        QCOMPARE(saved(run), runToJson(corrected));
    }

    void folderIsRestoredWithItsCode()
    {
        const QTemporaryDir folder;
        const RunStore backup(folder.path());
        Run run = withUsersWords(measuredRun());
        backup.add(run);
        CodeStore(backup).keep({}, {m_code});
        run.label = "a later label";
        m_store.add(run);

        test::Invocation restoring({"import", folder.path(), "--format", "json"});
        QCOMPARE(restoring.jsonOutput()[0].toObject()["status"].toString(), "completed");
        QCOMPARE(CodeStore(m_store).find(m_code.id), m_code.unpacked());
        QCOMPARE(saved(run), runToJson(run));
        QVERIFY2(restoring.errors().contains("before the update"), qPrintable(restoring.errors()));

        const QString damaged = CodeStore(backup).folder() + u'/' + m_code.id.text;
        writeFile(damaged, "damaged");
        QCOMPARE(test::Invocation({"import", folder.path()}).exitStatus(), 0);
        QCOMPARE(CodeStore(m_store).find(m_code.id), m_code.unpacked());
        init();
        QVERIFY(test::Invocation({"import", folder.path()}).errors().contains(damaged + " is damaged"));
    }

    void copyThatWasSavedAgainIsNotReplacedWithLess()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("baseline.json");
        Run run = measuredRun();
        writeFile(path, QJsonDocument::fromJson(runToJson(run)).toJson());
        run.results[0].readings.removeLast();
        QVERIFY_THROWS_EXCEPTION(Error, m_store.writeCopy(path, run));
    }
};

CLGAUGE_TEST(BackupTest)
#include "backuptest.moc"
