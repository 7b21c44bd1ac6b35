#include "core/diagnosis/bugreport.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/model/notes/phrase.h"
#include "core/platform/filecontent.h"
#include "core/store/codeversions.h"
#include "tests/support/invocation.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class BugReportTest : public QObject
{
    Q_OBJECT

    using Folder = QMap<QString, QByteArray>;

    static TestResult failed(int number, Status status, const SavedText& note, const QString& log)
    {
        TestResult result = test::resultWithStatus(QString("kind%1.x1").arg(number), status);
        result.readings[0].note = note;
        result.readings[0].log = log;
        result.readings[0].attempt = Attempt{.source = QString(2000, u' '), .kernel = QString("k%1").arg(number)};
        return result;
    }

    static QList<Folder> writtenUp(const Run& run, const QString& testId = {})
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("run.json"), runToJson(run));
        test::Invocation clgauge({"bug-report", folder.filePath("run.json"), testId, "--output", folder.path()});
        QList<Folder> folders;
        for (const QString& path : clgauge.output().split(u'\n', Qt::SkipEmptyParts)) {
            Folder& files = folders.emplaceBack();
            for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files))
                files.insert(file.fileName(), readFile(file.filePath()));
        }
        return folders;
    }

    static QString refusalOf(const std::function<void()>& action)
    {
        try {
            action();
            return {};
        } catch (const Error& error) {
            return error.message();
        }
    }

private slots:
    void eachCauseGetsOneFolder()
    {
        Run run = test::madeUpRun("1", {test::okResult("fp32.x1", {1})});
        for (int i = 0; i < 20; ++i) {
            const SavedText where(Phrase::InKernel, QString("k%1").arg(i));
            const QString log = QString("/tmp/a%1.cl:%1: error: %2 in k%1").arg(i);
            run.results << QList{failed(i, Status::Crashed, {Phrase::Crashed, QString("SIGSEGV"), where}, {}),
                                 failed(i, Status::Crashed, {Phrase::Crashed, QString("SIGABRT"), where}, {}),
                                 failed(i, Status::BuildFailed, where, log.arg("no registers")),
                                 failed(i, Status::BuildFailed, where, log.arg("no such type")),
                                 failed(i, Status::WrongResult, where, {})}[i % 5];
        }
        const QList<Folder> folders = writtenUp(run);
        QCOMPARE(folders.size(), 5);
        QVERIFY(folders[1]["summary.txt"].contains("4 of the run's 21 tests failed in this way: kind1.x1, kind6.x1"));
        QCOMPARE(folders[1]["tests.txt"].count("SIGABRT"), 4);
        QCOMPARE(runFromJson(folders[0]["run.json"]).testIds(), run.testIds());
        QCOMPARE(runFromJson(folders[1]["run.json"]).results.size(), 4);
        QVERIFY(writtenUp(run, "kind6").value(0)["summary.txt"].startsWith("kind6.x1: crashed"));

        const BugReport chosen = BugReport::of(run, "kind6.x1", {});
        QVERIFY(chosen.summaryWithLog.contains("in this way: kind6.x1, kind1.x1"));
    }

    void sizeGrowsWithTheRunEvenIfAllCausesDiffer()
    {
        const auto bytesFor = [](int count) {
            Run run = test::madeUpRun("1", {});
            for (int i = 0; i < count; ++i)
                run.results << failed(i, Status::BuildFailed, {}, "error: " + QString(i + 1, u'x'));
            qsizetype bytes = 0;
            for (const Folder& files : writtenUp(run))
                bytes += files.values().join().size();
            return bytes;
        };
        QVERIFY(bytesFor(16) < 5 * bytesFor(4));
    }

    void noFileHoldsAnEscapeCode()
    {
        const QString text = "\x1b[31mred\x1b[0m\x1b]0;title\a\b";
        Run run = test::madeUpRun("1", {failed(0, Status::Crashed, SavedText(text), text)});
        run.capabilities.rows.append({"Device", "Name", "CL_DEVICE_VENDOR", text});
        run.results[0].readings[0].attempt->source = text;
        const Folder files = BugReport::of(run, "kind0.x1", {}).files;
        QCOMPARE(files["log.txt"], "red \n\nred \n");
        QVERIFY(!QString(files.values().join()).contains(QRegularExpression(R"([\x1b\a\x08]|\[31m)")));
    }

    void damagedCodeIsCalledSo()
    {
        const PackedCode input = PackedCode::of("int main() {}");
        const PackedCode listing = PackedCode::of("ret;");
        CodeStore store;
        Run run = test::madeUpRun("1", {failed(0, Status::Crashed, {}, {})});
        const CodeRecord record = store.keep(
            {.files = {{"reproduce.c", CodeFile::Kind::Input, input.id}, {"k.ptx", CodeFile::Kind::Text, listing.id}}},
            {input, listing});
        run.results[0].code = record;
        for (const PackedCode& code : {input, listing})
            writeFile(store.folder() + u'/' + code.id.text, code.bytes.chopped(3));

        const QString summary = BugReport::of(run, "kind0.x1", {}).summaryWithLog;
        QVERIFY2(summary.count("is damaged") == 2 && !summary.contains("computer"), qPrintable(summary));
        const QTemporaryDir folder;
        QVERIFY(refusalOf([&] { saveGeneratedCode({record}, store, folder.path(), "a"); }).contains("is damaged"));
    }

    void runPastALimitIsToldTheLimit()
    {
        Run run = test::madeUpRun("1", {test::okResult("fp32.x1", QList<double>(1001, 1))});
        const auto read = [&] { runFromJson(runToJson(run)); };
        QCOMPARE(refusalOf(read), "The run has 1001 passes, and the limit is 1000.");
        run.passes = 1;
        QCOMPARE(refusalOf(read), "The run has 1001 passes, and the limit is 1000.");
        run.results.fill({}, 2001);
        QCOMPARE(refusalOf(read), "The run has 2001 tests, and the limit is 2000.");
    }
};

CLGAUGE_TEST(BugReportTest)
#include "bugreporttest.moc"
