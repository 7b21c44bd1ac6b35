#include "core/store/library.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "core/store/pairing.h"
#include "core/store/recording.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QSignalSpy>
#include <QStandardPaths>

using namespace clgauge;

class LibraryTest : public QObject
{
    Q_OBJECT

    static Run example() { return test::madeUpRun("1", {test::okResult("fp32.x1", {100, 110, 90})}); }

    static void scanAndWait(Library& library)
    {
        QSignalSpy scanned(&library, &Library::scanned);
        library.scan();
        QVERIFY(scanned.wait(30'000));
    }

private slots:
    void init() { QDir(RunStore().folder()).removeRecursively(); }

    void runsComeBackWholeWithAndWithoutTheCache()
    {
        const Run older = example();
        const Run newer = example();
        Library().add({newer, older, older});
        const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/clgauge/index";
        for (int round = 0; round < 3; ++round) {
            if (round == 2)
                writeFile(cache, readFile(cache).chopped(9));
            Library library;
            scanAndWait(library);
            QCOMPARE(library.runs().size(), 2);
            QCOMPARE(library.runs().first().id, newer.id);
            QCOMPARE(library.runs().first().find("fp32.x1")->value(), newer.results.first().value());
            QCOMPARE(runToJson(library.load(older.id)), runToJson(older));
        }
    }

    void editsAreSavedAndAScanUnderWayDoesNotUndoThem()
    {
        Library library;
        const Run run = example();
        library.add(run);
        QSignalSpy scanned(&library, &Library::scanned);
        library.scan();
        library.edit(run.id, [](Run& edited) { edited.label = "before the update"; });
        QVERIFY(scanned.wait(30'000));
        QCOMPARE(library.find(run.id)->label, "before the update");
        QCOMPARE(RunStore().load(RunStore().pathOf(run.id)).label, "before the update");
    }

    void deletedRunsAreInTheTrash()
    {
        Library library;
        const Run run = example();
        library.add(run);
        library.moveToTrash({run.id});
        QVERIFY(library.runs().isEmpty());
        QVERIFY(QFile::exists(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash/files/" + run.id.text + ".json"));
    }

    void damagedFileIsReportedAndKeptButKeepsNoRunOut()
    {
        const Run run = example();
        const QString path = RunStore().add(run).path;
        const QByteArray cut = readFile(path).left(200);
        writeFile(path, cut);
        Library library;
        scanAndWait(library);
        QVERIFY(library.damagedFiles().value(0).problem.contains(path));
        QCOMPARE(readFile(path), cut);
        library.add(run);
        scanAndWait(library);
        QCOMPARE(runToJson(library.load(run.id)), runToJson(run));
        QCOMPARE(readFile(library.damagedFiles().value(0).path), cut);
    }

    void runningRunHasDiedOnceNobodyHoldsIt()
    {
        Run run = example();
        run.state = RunState::Running;
        std::optional<Recording> recording(std::in_place, RunStore(), run);
        recording->save(run);
        Library library;
        scanAndWait(library);
        QCOMPARE(library.find(run.id)->state, RunState::Running);
        QVERIFY_THROWS_EXCEPTION(Error, library.moveToTrash({run.id}));
        recording.reset();
        scanAndWait(library);
        QCOMPARE(library.find(run.id)->state, RunState::Died);
    }

    void aRetestJoinsItsOwnComparisonOnly()
    {
        QList<Run> runs{example(), example(), example(), example()};
        runs[2].retestOf = runs[1].id;
        Library library;
        library.add(runs);
        QCOMPARE(withRetests(library, {runs[0].id, runs[1].id}), RunIds({runs[0].id, runs[1].id, runs[2].id}));
        QCOMPARE(withRetests(library, {runs[1].id, runs[3].id}), RunIds({runs[1].id, runs[3].id}));
    }

    void unsavedRunOutlastsAScan()
    {
        Library library;
        const Run run = example();
        library.adopt(run, {});
        scanAndWait(library);
        QCOMPARE(library.load(run.id).id, run.id);
        QCOMPARE(library.runsOf(library.cardKeyOf(run)).size(), 1);
    }
};

CLGAUGE_TEST(LibraryTest)
#include "librarytest.moc"
