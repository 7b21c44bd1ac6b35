#include "core/formats/runfile/runfile.h"
#include "core/model/error.h"
#include "core/store/library.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"

#include <QRandomGenerator>

#include <csignal>
#include <sys/resource.h>

using namespace clgauge;
using namespace clgauge::test;

// Two clgauges and this process, in the window's part, do random things to one store.
class SequenceTest : public QObject
{
    Q_OBJECT

    enum Step { Measure, Kill, Stop, Resume, ResumeCopy, Copy, Import, Label, Trash, FillDisk, StepCount };

    Vendors m_vendors;
    QRandomGenerator m_random;
    std::array<std::optional<Invocation>, 2> m_programs;
    QTemporaryDir m_folder;
    QStringList m_copies;

    static QSet<QString> readingsIn(const QString& folder)
    {
        QSet<QString> readings;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json*"})) {
            if (file.fileName().contains(".journal"))
                continue;
            for (const TestResult& result : readIfStillThere(file.filePath()).results) {
                QList<Reading> takes = result.readings;
                for (const Reading& reading : result.readings)
                    takes << reading.setAside;
                for (const Reading& reading : std::as_const(takes)) {
                    readings << QStringLiteral("%1 %2 pass %3 at %4 s: %5")
                                    .arg(file.baseName().left(24), result.id)
                                    .arg(reading.pass)
                                    .arg(reading.seconds)
                                    .arg(reading.median());
                }
            }
        }
        return readings;
    }

    // A run that is stopped before its first reading is removed. A file that is there must be readable.
    static Run readIfStillThere(const QString& path)
    {
        try {
            return RunStore().load(path);
        } catch (const Error&) {
            if (QFile::exists(path))
                throw;
            return {};
        }
    }

    void start(std::optional<Invocation>& program, const QStringList& arguments)
    {
        program.emplace(arguments, m_vendors.environment());
        program->waitForError("Pass ");
    }

    static void useWindow(Step step, Library& library, const RunSummary& run)
    {
        try {
            if (step == Label)
                library.edit(run.id, [](Run& edited) { edited.label += u'x'; });
            else
                library.moveToTrash({run.id});
        } catch (const Error& error) {
            QVERIFY2(error.message().contains("being measured") || !QFile::exists(run.path), error.what());
        }
    }

    void play(Step step)
    {
        std::optional<Invocation>& program = m_programs.at(m_random.bounded(2));
        const bool isLive = program && program->exitStatus(0) < 0 && isAlive(program->pid());
        Library library;
        library.scanFor(std::chrono::minutes(1));
        const RunSummary run =
            library.runs().value(m_random.generate() % std::max<qsizetype>(library.runs().size(), 1));
        const QString copy = m_copies.value(m_random.generate() % std::max<qsizetype>(m_copies.size(), 1));
        const rlimit full{m_random.bounded(4000U), RLIM_INFINITY};

        if (step == Measure || run.id.isEmpty()) {
            start(program,
                  {"run", "--passes", m_random.bounded(2) ? "3" : "200", "--tests", "latency.map,latency.unmap"});
        } else if (step == Kill) {
            program.reset();
        } else if (step == Stop && isLive) {
            kill(program->pid(), SIGINT);
            program->exitStatus();
        } else if (step == FillDisk && isLive) {
            prlimit(program->pid(), RLIMIT_FSIZE, &full, nullptr);
        } else if (step == Resume || (step == ResumeCopy && !copy.isEmpty())) {
            start(program, {"run", "--retry", "--resume", step == Resume ? run.id.text : copy});
        } else if (step == Import && !copy.isEmpty()) {
            Invocation({"import", copy}).exitStatus();
        } else if (step == Label || step == Trash) {
            useWindow(step, library, run);
        } else if (const QString path = m_folder.filePath(QString::number(m_copies.size()));
                   QFile::copy(run.path, path)) {
            m_copies << path;
        }
    }

private slots:
    void noReadingThatWasOnceSavedIsEverGone()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
        const quint32 seed =
            qEnvironmentVariableIsSet("CLGAUGE_SEED") ? qEnvironmentVariableIntValue("CLGAUGE_SEED") : 12;
        m_random.seed(seed);
        QSet<QString> onceSaved;
        for (int number = 1; number <= 70; ++number) {
            const auto step = static_cast<Step>(m_random.bounded(StepCount));
            play(step);
            QTest::qWait(m_random.bounded(120));
            const QSet<QString> saved =
                readingsIn(RunStore().folder()) + readingsIn(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash/files");
            const QStringList gone = (onceSaved - saved).values();
            QVERIFY2(
                gone.isEmpty(),
                qPrintable(QStringLiteral("After step %1, of kind %2: %3").arg(number).arg(step).arg(gone.join(", "))));
            onceSaved = saved;
        }
        QVERIFY(onceSaved.size() >= 5);
    }
};

CLGAUGE_TEST(SequenceTest)
#include "sequencetest.moc"
