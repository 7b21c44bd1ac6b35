#include "core/formats/runfile/runfile.h"
#include "core/model/json/runjson.h"
#include "core/store/runstore.h"
#include "tests/core/formats/import/samples.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

#include <QSettings>

#include <fstream>

#include <fcntl.h>
#include <sys/stat.h>

using namespace clgauge;
using namespace clgauge::test;

// Runs that leave the store, or come back to it, through the commands.
class CopiesTest : public QObject
{
    Q_OBJECT

    const QStringList m_shortRun{"run", "--passes", "2", "--tests", "latency.map"};
    Vendors m_vendors;
    QTemporaryDir m_folder;
    Run m_finished;

    QString copyWith(int readings, RunState state)
    {
        Run run = m_finished;
        run.results[0].readings.resize(readings);
        run.state = state;
        QString path = m_folder.filePath(QStringLiteral("%1-%2.json").arg(idOf(state)).arg(readings));
        writeFile(path, runToJson(run));
        return path;
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
        QCOMPARE(Invocation(m_shortRun, m_vendors.environment()).exitStatus(), 0);
        m_finished = savedRuns().first();
    }

    void init() { clearSavedRuns(); }

    void resumingAnOldCopyLeavesTheFinishedRunAlone()
    {
        RunStore().add(m_finished);
        for (const int readings : {0, 1}) {
            Invocation clgauge({"run", "--resume", copyWith(readings, RunState::Running)}, m_vendors.environment());
            QCOMPARE(clgauge.exitStatus(), 2);
            QVERIFY(clgauge.errors().contains("nothing to resume"));
            QCOMPARE(runToJson(savedRuns().value(0)), runToJson(m_finished));
        }
    }

    void ofTwoResumesOneMeasures()
    {
        Run died = m_finished;
        died.state = RunState::Died;
        died.passes = 200;
        RunStore().add(died);
        Invocation first({"run", "--resume", died.id.text}, m_vendors.environment());
        Invocation second({"run", "--resume", died.id.text}, m_vendors.environment());
        QVERIFY(first.waitForError("Pass ") != second.waitForError("Pass "));
        QCOMPARE(std::max(first.exitStatus(0), second.exitStatus(0)), 2);
    }

    void testThatIsTunedAgainKeepsItsLatestTuning()
    {
        Run died = readRunFile(copyWith(1, RunState::Died));
        died.results[0].tuning->shape = SavedText("no longer offered");
        RunStore().add(died);
        QCOMPARE(Invocation({"run", "--resume", died.id.text}, m_vendors.environment()).exitStatus(), 0);
        QCOMPARE(savedRuns().first().results[0].tuning->shape.english, m_finished.results[0].tuning->shape.english);
    }

    void finishedRunCompletesItsImportedPart()
    {
        const auto statusOf = [](const QString& file) {
            return Invocation({"import", file, "--format", "json"}).jsonOutput().at(0)["status"].toString();
        };
        QCOMPARE(statusOf(copyWith(1, RunState::Running)), "added");
        QCOMPARE(statusOf(copyWith(2, RunState::Finished)), "completed");
        QCOMPARE(statusOf(copyWith(1, RunState::Running)), "already-saved");
        QCOMPARE(runToJson(savedRuns().value(0)), runToJson(m_finished));
    }

    void folderImportReadsNamesThatAreNotUtf8()
    {
        const QTemporaryDir folder;
        const std::filesystem::path inner = nativePath(folder.path()) / "M\xfcller";
        create_directory(inner);
        std::ofstream(inner / "caf\xe9.json") << runToJson(m_finished).toStdString();
        std::ofstream(nativePath(folder.filePath("plain.txt"))) << sample("viennacl.txt").toStdString();
        const int status = Invocation({"import", folder.path()}).exitStatus();
        remove_all(inner);
        QCOMPARE(status, 0);
        QVERIFY(QFile::exists(RunStore().pathOf(m_finished.id)));
    }

    void savedRunWithAnAbsurdIdAndLabelStillOpens()
    {
        Run run = m_finished;
        run.label = QString(200'000, u'l');
        // Work that grew with the square of this would outlast any patience.
        run.results[0].id = QString("a.").repeated(200'000) + u'z';
        const QJsonObject row =
            Invocation({"show", RunStore().add(run).path, "--format", "json"}).jsonOutput().at(0).toObject();
        QCOMPARE(row["status"].toString(), "ok");
        QCOMPARE(runToJson(savedRuns().first()), runToJson(run));
    }

    void outputGoesIntoAPipeAndLeavesItOne()
    {
        const QString pipe = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QFile reader;
        QVERIFY(
            reader.open(open(qPrintable(pipe), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(Invocation(m_shortRun + QStringList{"--output", pipe}, m_vendors.environment()).exitStatus(), 0);
        QVERIFY(std::filesystem::is_fifo(nativePath(pipe)));
        QCOMPARE(reader.readAll(), runToJson(savedRuns().first()));
    }

    void standardOutputGetsTheRunAloneAfterWhatItHas()
    {
        // A link of its own, so that a fault here cannot replace the system's.
        const QString link = m_folder.filePath("stdout");
        const QString log = m_folder.filePath("log");
        QFile::link("/dev/fd/1", link);
        writeFile(log, "earlier\n");
        QProcess clgauge;
        clgauge.setProcessEnvironment(m_vendors.environment());
        clgauge.setStandardOutputFile(log, QIODevice::Append);
        clgauge.start(CLGAUGE_BIN_DIR "/clgauge", m_shortRun + QStringList{"--output", link});
        QVERIFY(clgauge.waitForFinished(240'000));
        QCOMPARE(readFile(log), "earlier\n" + runToJson(savedRuns().value(0)));
        QVERIFY(
            Invocation({"show", copyWith(2, RunState::Finished), "--chart", link}).output().mid(1).startsWith("PNG"));
    }

    void outputTakesThePlaceOfNoSavedRun()
    {
        const QString path = RunStore().add(m_finished).path;
        QCOMPARE(Invocation(m_shortRun + QStringList{"--output", path}, m_vendors.environment()).exitStatus(), 2);
        QCOMPARE(readFile(path), runToJson(m_finished));
    }

    void nameFromTheWindowHoldsOnTheCommandLine()
    {
        // As release 1.0.0 stored it.
        QSettings settings("clgauge", "clgauge");
        settings.setValue("driverNames",
                          QVariantMap{{m_finished.driver.version + u'|' + m_finished.driver.buildId, "Old faithful"}});
        settings.sync();
        const int status =
            Invocation(m_shortRun + QStringList{"--device", "faithful"}, m_vendors.environment()).exitStatus();
        const QString listed = Invocation({"devices", "--format", "json"}, m_vendors.environment())
                                   .jsonOutput()
                                   .at(0)["driver"]
                                   .toString();
        settings.clear();
        QCOMPARE(status, 0);
        QCOMPARE(savedRuns().first().driver.name, "Old faithful");
        QCOMPARE(listed, m_finished.driver.version);
    }
};

CLGAUGE_TEST(CopiesTest)
#include "copiestest.moc"
