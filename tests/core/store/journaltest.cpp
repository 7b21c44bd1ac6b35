#include "core/model/json/journal.h"
#include "core/formats/import/importer.h"
#include "core/formats/runfile/runfile.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/store/recording.h"
#include "tests/support/invocation.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace clgauge;

// A run that was killed with 7 readings in its file, and 6 more in its journal.
class JournalTest : public QObject
{
    Q_OBJECT

    const RunStore m_store;
    Run m_whole;
    QString m_path;
    std::unique_ptr<Recording> m_recording;

    void kill() { m_recording.reset(); }

    static QList<double> figuresOf(const Run& run)
    {
        return run.results[0].passMedians() + run.results[1].passMedians();
    }

    QByteArrayList journalLines() const { return readFile(journalPathOf(m_path)).split('\n'); }

    // That of the first test's fifth pass, which has the figure 5.
    static qsizetype lineOfFifthPass(const QByteArrayList& lines)
    {
        return std::ranges::find_if(lines, [](const QByteArray& line) { return line.contains("\"pass\":5"); })
               - lines.begin();
    }

private slots:
    void init()
    {
        kill();
        QDir(m_store.folder()).removeRecursively();
        m_whole = test::madeUpRun("1", {test::okResult("fp32.x1", {1, 2, 3, 4, 5, 6, 7}),
                                        test::okResult("fp32.x2", {11, 12, 13, 14, 15, 16})});
        m_whole.state = RunState::Running;
        m_whole.runningTest = "fp32.x2";
        Run run = m_whole;
        for (TestResult& result : run.results)
            result.readings.clear();
        m_recording = std::make_unique<Recording>(m_store, run);
        m_path = m_recording->path();
        m_recording->save(run);
        for (int i = 0; i < m_whole.readingCount(); ++i) {
            run.results[i % 2].readings << m_whole.results[i % 2].readings[i / 2];
            run.sensors.append(SensorSample{.seconds = i + 1.0});
            m_recording->save(run);
        }
        QCOMPARE(runFromJson(readFile(m_path)).readingCount(), 7);
    }

    void countsHoweverTheFilesWereSavedAgain()
    {
        kill();
        const auto indented = [](const QByteArray& lines) {
            QByteArray text;
            for (const QByteArray& line : lines.split('\n'))
                text += QJsonDocument::fromJson(line).toJson();
            return text;
        };
        const QList<std::function<QByteArray(QByteArray)>> ways{
            indented,
            [](QByteArray text) { return text.replace("\n", "\r\n"); },
            [](const QByteArray& text) -> QByteArray { return "\xef\xbb\xbf" + text; },
            [](const QByteArray& text) { return text.trimmed(); },
            [](const QByteArray& text) -> QByteArray { return '\n' + text + "\n\n"; },
            [](const QByteArray& text) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text));
            }};
        for (const QString& path : {m_path, journalPathOf(m_path)}) {
            const QByteArray original = readFile(path);
            for (const auto& savedAgain : ways) {
                writeFile(path, savedAgain(original));
                for (const Run& run : {importFile(m_path).runs.first(), m_store.load(m_path)}) {
                    QCOMPARE(figuresOf(run), figuresOf(m_whole));
                    QCOMPARE(run.runningTest, m_whole.runningTest);
                    QCOMPARE(run.note.english, "");
                }
            }
            writeFile(path, original);
        }
    }

    void isFoundByALinkAndFromAnnotatedText()
    {
        const QTemporaryDir folder;
        QFile::link(m_path, folder.filePath("latest.json"));
        QCOMPARE(figuresOf(importFile(folder.filePath("latest.json")).runs.first()), figuresOf(m_whole));
        QCOMPARE(figuresOf(importFile(journalPathOf(m_path)).runs.first()), figuresOf(m_whole));
        writeFile(m_path, "The one that hung:\n" + readFile(m_path));
        QCOMPARE(figuresOf(importFile(m_path).runs.first()), figuresOf(m_whole));
    }

    void damageCostsOnlyItsOwnReading_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << before << after;
        };
        row("no JSON", "\"results\":[", QByteArray(11, '\0'));
        row("no brace", "{\"results\"", "?\"results\"");
        row("unknown key", "\"results\"", "\"resuXts\"");
        row("unknown status", "\"ok\"", "\"oX\"");
        row("absurd sample", "\"samples\":[", "\"samples\":[-");
        row("another test", "fp32.x1", "fp32.x3");
        row("another place", "\"readingsBefore\":4", "\"readingsBefore\":900");
    }

    void damageCostsOnlyItsOwnReading()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        kill();
        QByteArrayList lines = journalLines();
        QVERIFY(lines[lineOfFifthPass(lines)].contains(before));
        lines[lineOfFifthPass(lines)].replace(before, after);
        writeFile(journalPathOf(m_path), lines.join('\n'));
        QList<double> intact = figuresOf(m_whole);
        intact.removeOne(5);
        QVERIFY(importFile(m_path).skipped.join(u' ').contains("journal is damaged"));

        m_store.takeInJournal(m_path);
        const Run run = m_store.load(m_path);
        QCOMPARE(figuresOf(run), intact);
        QCOMPARE(run.results[0].status(), Status::Ok);
        QCOMPARE(run.runningTest, m_whole.runningTest);
        QVERIFY(run.sensors.size() >= 12);
        QVERIFY2(run.note.english.contains("journal is damaged") && run.note.english.endsWith(": 1."),
                 qPrintable(run.note.english));
        const QFileInfoList kept = QDir(m_store.folder()).entryInfoList({"*.damaged-1.journal"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(readFile(kept[0].filePath()), lines.join('\n'));
        QCOMPARE(filesToImport(m_store.folder()), QStringList{m_path});

        QCOMPARE(m_store.add(m_whole).arrival, Arrival::Completed);
        QCOMPARE(figuresOf(m_store.load(m_path)), figuresOf(m_whole));
    }

    void noDamageTakesAReadingInSilence()
    {
        const QByteArray journal = readFile(journalPathOf(m_path));
        QRandomGenerator random(24);
        for (int trial = 0; trial < 200; ++trial) {
            QByteArray damaged = journal;
            const int length = 1 + random.bounded(20);
            damaged.replace(random.bounded(journal.size() - length), length,
                            QByteArray(length, "\0?\n\xff"[trial % 4]));
            QFile file(journalPathOf(m_path));
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(damaged) > 0);
            const Run run = readRunFile(m_path);
            const qsizetype count = figuresOf(run).size();
            QVERIFY2(count == 13 || (count >= 11 && !run.note.isEmpty()), damaged.toPercentEncoding("\"{}[]:,"));
        }
    }

    void aRetakeReplacesTheLastReading()
    {
        Run run = m_whole;
        const auto retake = [&](int test, double figure) { run.results[test].readings.last().samples = {figure}; };
        const auto saved = [&] {
            m_recording->save(run);
            return readRunFile(m_path);
        };
        retake(0, 70);
        QCOMPARE(figuresOf(saved()), figuresOf(run));
        run.results[0].readings.last().log = "The first take stays.";
        QCOMPARE(saved().results[0].readings.last().log, "The first take stays.");

        // A save may find both a retake and the reading after it.
        retake(1, 160);
        run.results[1].readings.append(Reading{.pass = 7, .samples = {17}});
        QCOMPARE(figuresOf(saved()), figuresOf(run));
        const QByteArray journal = readFile(journalPathOf(m_path));

        retake(0, 700);
        run.state = RunState::Finished;
        QCOMPARE(figuresOf(saved()), figuresOf(run));
        QVERIFY(!QFile::exists(journalPathOf(m_path)));

        // A crash can leave a journal beside the file that has taken it in.
        Run replayed = run;
        QVERIFY(replayJournal(journal, replayed).isEmpty());
        QCOMPARE(figuresOf(replayed), figuresOf(run));
    }

    void commandsSayThatARunIsNotWhole()
    {
        QVERIFY(test::Invocation({"show", m_path}).output().contains("still being measured"));
        kill();
        for (const QStringList& command : {QStringList{"show", m_path}, {"compare", m_path, m_path + ":1"}})
            QVERIFY(test::Invocation(command).output().contains("ended abruptly"));
        QVERIFY(test::Invocation({"show", "-"}, QProcessEnvironment::systemEnvironment(), {}, readFile(m_path))
                    .output()
                    .contains("ended abruptly"));
    }
};

CLGAUGE_TEST(JournalTest)
#include "journaltest.moc"
