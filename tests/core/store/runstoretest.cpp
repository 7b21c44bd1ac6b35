#include "core/formats/runfile/runfile.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/store/recording.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QLockFile>

using namespace clgauge;

class RunStoreTest : public QObject
{
    Q_OBJECT

    const RunStore m_store;

    static Run finishedRun() { return test::madeUpRun("1", {test::okResult("fp32.x1", {100, 110, 90})}); }

    static Run partOf(Run run, int passes, RunState state = RunState::Died)
    {
        for (TestResult& result : run.results)
            result.readings.resize(passes);
        run.state = state;
        return run;
    }

    QByteArray saved(const Run& run) const { return runToJson(m_store.load(m_store.pathOf(run.id))); }

    static qint64 bytesWritten()
    {
        return readAttribute("/proc/self/io").section("wchar: ", 1).section(u'\n', 0, 0).toLongLong();
    }

private slots:
    void init() { QDir(m_store.folder()).removeRecursively(); }

    void noWayOfWritingTakesAReadingAway()
    {
        const Run run = finishedRun();
        const QString path = m_store.add(run).path;
        const Run part = partOf(run, 1);
        QCOMPARE(m_store.add(part).arrival, Arrival::AlreadySaved);
        QVERIFY_THROWS_EXCEPTION(Error, Recording(m_store, partOf(run, 0, RunState::Running)));
        QVERIFY_THROWS_EXCEPTION(Error, Recording(m_store, partOf(run, 3, RunState::Running)));
        QVERIFY_THROWS_EXCEPTION(Error, m_store.edit(path, [&](Run& edited) { edited = part; }));
        QVERIFY_THROWS_EXCEPTION(Error, m_store.writeCopy(path, finishedRun()));
        QCOMPARE(saved(run), runToJson(run));

        const QTemporaryDir folder;
        const QString copy = folder.filePath("baseline.json");
        m_store.writeCopy(copy, run);
        QVERIFY_THROWS_EXCEPTION(Error, m_store.writeCopy(copy, part));
        QVERIFY_THROWS_EXCEPTION(Error, m_store.writeCopy(copy, partOf(finishedRun(), 0, RunState::Cancelled)));
        QCOMPARE(readFile(copy), runToJson(run));
        m_store.writeCopy(copy, finishedRun());
        QVERIFY(readRunFile(copy).id != run.id);
    }

    void fullerCopyCompletesARunAndKeepsWhatTheUserGaveIt()
    {
        Run run = finishedRun();
        Run part = partOf(run, 1);
        part.label = "mine";
        part.device.uuid = "known only here";
        m_store.add(part);
        QCOMPARE(m_store.add(run).arrival, Arrival::Completed);
        run.label = part.label;
        run.device = part.device;
        QCOMPARE(saved(run), runToJson(run));
    }

    void copiesThatWentOnApartAreBothKept()
    {
        const Run run = finishedRun();
        Run other = run;
        other.results[0].readings[2].samples = {95};
        m_store.add(run);
        const RunStore::Saved second = m_store.add(other);
        QCOMPARE(second.arrival, Arrival::Added);
        QCOMPARE(saved(run), runToJson(run));
        QCOMPARE(m_store.load(second.path).results[0].passMedians(), other.results[0].passMedians());
        QCOMPARE(m_store.add(other).arrival, Arrival::AlreadySaved);
    }

    void whatCouldNotBeReadBackIsNotWritten()
    {
        Run huge = finishedRun();
        huge.originalText = QString(maxRunFileBytes / 6, QChar(0));
        Run absurd = finishedRun();
        absurd.results[0].readings[0].samples = {-1};
        QVERIFY_THROWS_EXCEPTION(Error, m_store.add(huge));
        QVERIFY_THROWS_EXCEPTION(Error, m_store.add(absurd));
        QCOMPARE(QDir(m_store.folder()).entryList(QDir::Files), QStringList());
    }

    void oversizedImportOfTheFirstReleaseOpens()
    {
        Run run = finishedRun();
        run.originalText = QString(3'000'000, QChar(0));
        QDir().mkpath(m_store.folder());
        writeFile(m_store.pathOf(run.id), runToJson(run));
        QVERIFY(QFileInfo(m_store.pathOf(run.id)).size() > maxFileBytes);
        QCOMPARE(m_store.load(m_store.pathOf(run.id)).originalText, run.originalText);
    }

    void onlyOneRecordsARun()
    {
        const Run run = partOf(finishedRun(), 1, RunState::Running);
        Recording first(m_store, run);
        first.save(run);
        QVERIFY_THROWS_EXCEPTION(Error, Recording(m_store, run));
        QVERIFY_THROWS_EXCEPTION(Error, m_store.edit(first.path(), [](Run&) {}));
    }

    void lockHoldsForAsLongAsItsProcessDoes()
    {
        const RunId id{"locked"};
        const QString path = m_store.folder() + "/locked.lock";
        QDir().mkpath(m_store.folder());
        for (const char* leftBehind : {"", "1\nclgauge\nanother-host\n"}) {
            writeFile(path, leftBehind);
            QVERIFY(!m_store.isAnyHeld());
            const RunStore::Lock lock = m_store.hold(id);
            QVERIFY(m_store.isHeld(id));
            QVERIFY(!QLockFile(path).tryLock());
        }
        QLockFile ofTheFirstRelease(path);
        QVERIFY(ofTheFirstRelease.tryLock());
        QVERIFY(m_store.isAnyHeld());
    }

    void journalThatIsCutAnywhereGivesTheRunAsItOnceWas()
    {
        const Run whole = test::madeUpRun("1", {test::okResult("fp32.x1", {1, 2, 3, 4, 5, 6})});
        Run run = partOf(whole, 0, RunState::Running);
        Recording recording(m_store, run);
        run.runningTest = "fp32.x1";
        for (const Reading& reading : whole.results[0].readings) {
            recording.save(run);
            QCOMPARE(saved(run), runToJson(run));
            run.results[0].readings << reading;
            run.results[0].tuning = Tuning{.size = reading.pass / 2};
            run.sensors.append(SensorSample{.seconds = reading.median()});
        }
        const QTemporaryDir folder;
        const QString copy = folder.filePath("copy.json");
        QFile::copy(recording.path(), copy);
        const QByteArray journal = readFile(journalPathOf(recording.path()));
        QFile cut(journalPathOf(copy));
        QVERIFY(cut.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QList<qsizetype> counts;
        for (const char byte : journal) {
            cut.putChar(byte);
            const Run found = readRunFile(copy);
            QCOMPARE(found.results[0].passMedians(), whole.results[0].passMedians().first(found.readingCount()));
            counts << found.readingCount();
        }
        QVERIFY(std::ranges::is_sorted(counts) && counts.first() == 3 && counts.last() == 5);

        // As after a kill between the file's renewal and the journal's removal.
        writeFile(copy, runToJson(run));
        QCOMPARE(readRunFile(copy).results[0].passMedians(), whole.results[0].passMedians());
        QCOMPARE(readRunFile(copy).runningTest, QString());
    }

    void bytesWrittenGrowWithWhatIsNew()
    {
        const Run whole = test::madeUpRun("1", {test::okResult("fp32.x1", QList<double>(150, 1.2345678))});
        Run run = partOf(whole, 0, RunState::Running);
        run.label = QString(30'000, u'x');
        Recording recording(m_store, run);
        const qint64 before = bytesWritten();
        for (const Reading& reading : whole.results[0].readings) {
            recording.save(run);
            run.results[0].readings << reading;
        }
        run.state = RunState::Finished;
        recording.save(run);
        const qint64 written = bytesWritten() - before;
        QCOMPARE(readFile(recording.path()), runToJson(run));
        QVERIFY(!QFile::exists(journalPathOf(recording.path())));
        QVERIFY(written > 0 && written < 12 * runToJson(run).size());
    }
};

CLGAUGE_TEST(RunStoreTest)
#include "runstoretest.moc"
