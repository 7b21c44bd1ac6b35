#include "core/model/json/runjson.h"
#include "core/model/notes/phrase.h"
#include "core/platform/filecontent.h"
#include "core/platform/sharedlibrary.h"
#include "tests/faults/faults.h"
#include "tests/support/busyhost.h"
#include "tests/support/faketree.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

using namespace clgauge;
using namespace clgauge::test;

// A run is of one setup, and what the machine does to it is not the driver's.
class OneSetupTest : public QObject
{
    Q_OBJECT

    Vendors m_vendors;
    QString m_pocl;
    const QStringList m_endless{"run", "--passes", "200", "--tests", "latency.map"};

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_pocl = platform::SharedLibrary(m_vendors.addPocl()).path();
    }
    void init() { clearSavedRuns(); }

    void aRunEndsWhereItsDriverIsReplaced()
    {
        const FakeTree package;
        const QString library = package.folder.filePath("libpocl.so.2");
        const QByteArray original = readFile(m_pocl);
        writeFile(library, original);
        QFile::link(QFileInfo(m_pocl).path() + "/pocl", package.folder.filePath("pocl"));
        Vendors vendors;
        vendors.add("pocl", library);
        Invocation clgauge(m_endless, vendors.environment());
        QVERIFY(clgauge.waitForError("Pass 3"));

        // The same code under another build id, put in place as a package manager does it.
        const QByteArray buildId = QByteArray::fromHex(savedRuns().first().driver.buildId.toLatin1());
        QVERIFY(!buildId.isEmpty() && original.contains(buildId));
        writeFile(library, QByteArray(original).replace(buildId, QByteArray(buildId.size(), 'x')));
        QCOMPARE(clgauge.exitStatus(), 2);
        const Run run = savedRuns().first();
        QVERIFY(run.note.mentions(Phrase::DriverReplaced));
        QVERIFY(run.readingCount() >= 2 && run.readingCount() < 200 && !run.hasFailure());
    }

    void resumingUnderOtherVariablesIsRefused()
    {
        QVERIFY(Invocation(m_endless, m_vendors.environment()).waitForError("Pass 3"));
        const Run died = savedRuns().first();
        QProcessEnvironment other = m_vendors.environment();
        other.insert("POCL_MAX_PTHREAD_COUNT", "1");
        Invocation clgauge({"run", "--retry", "--resume", died.id.text}, other);
        QCOMPARE(clgauge.exitStatus(), 2);
        QVERIFY2(clgauge.errors().contains("POCL_MAX_PTHREAD_COUNT"), qPrintable(clgauge.errors()));
        QCOMPARE(savedRuns().first().readingCount(), died.readingCount());
    }

    void aFullFolderIsNoFaultOfTheDrivers()
    {
        QProcessEnvironment environment = m_vendors.environment();
        const FakeTree folder;
        const QString temporary = folder.folder.filePath("tmp");
        QVERIFY(QDir().mkpath(temporary));
        environment.insert("TMPDIR", temporary);
        environment.insert("XDG_RUNTIME_DIR", temporary);
        Invocation clgauge(m_endless, environment);
        QVERIFY(clgauge.waitForError("Pass 2"));
        // Nothing can be made in it any more, even by root.
        QVERIFY(QDir().rename(temporary, temporary + "-gone"));
        writeFile(temporary, {});
        QCOMPARE(clgauge.exitStatus(), 2);
        QVERIFY(!savedRuns().first().hasFailure());
        QVERIFY2(clgauge.errors().contains(temporary), qPrintable(clgauge.errors()));
    }

    void driversInTurnAlternateAndSaySo()
    {
        QCOMPARE(Invocation({"run", "--passes", "4", "--tests", "latency.map", "--driver", m_pocl, "--driver", m_pocl,
                             "--driver-env", "POCL_MAX_PTHREAD_COUNT=1"},
                            m_vendors.environment())
                     .exitStatus(),
                 0);
        const QList<Run> runs = savedRuns();
        QCOMPARE(runs.size(), 2);
        QVERIFY(!runs[0].turnsOf.isEmpty() && runs[0].turnsOf == runs[1].turnsOf);
        const auto isFirstAhead = [&](int pass) {
            const auto endOf = [&](const Run& run) {
                return run.created.addMSecs(qRound(1000 * run.results[0].readings[pass].seconds));
            };
            return endOf(runs[0]) < endOf(runs[1]);
        };
        for (int pass = 1; pass < 4; ++pass)
            QVERIFY(isFirstAhead(pass) != isFirstAhead(pass - 1));
    }

    void aBusyHostIsNamedSeenAndTakenAgain()
    {
        const BusyHost busy;
        Invocation clgauge({"run", "--passes", "2", "--tests", "fp32.x4,fp32.x8"}, m_vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 0);
        QVERIFY2(clgauge.errors().contains("md5sum is using"), qPrintable(clgauge.errors()));
        const Run run = savedRuns().first();
        qsizetype retaken = 0;
        for (const Reading& reading : run.results[0].readings + run.results[1].readings) {
            const Conditions conditions = reading.conditions.value_or(Conditions{});
            QVERIFY(conditions.hostLoad > 0.2 && conditions.control);
            retaken += reading.setAside.size();
        }
        QVERIFY(retaken > 0);
        QVERIFY(!runToJson(run).contains("md5sum"));
    }
};

CLGAUGE_TEST(OneSetupTest)
#include "onesetuptest.moc"
