#include "core/diagnosis/bugreport.h"
#include "core/formats/text/reporttext.h"
#include "core/model/json/runjson.h"
#include "core/model/notes/phrase.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "core/report/privacy.h"
#include "core/store/codestore.h"
#include "core/store/runindex.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "ui/charts/pictures/picture.h"
#include "ui/share/exporting.h"

#include <QJsonDocument>

using namespace clgauge;

// Runs of somebody else, on another host, go through every kind of export.
class LeakTest : public QObject
{
    Q_OBJECT

    using Exports = QMultiMap<QString, QByteArray>;

    struct Planted {
        QString user;
        QString host;
        QString token;
        QString licence;
        QString inherited;

        QStringList all() const { return {user, host, token, licence, inherited}; }
    };

    QRandomGenerator m_random;

    QString word(int length)
    {
        QString text = "zq";
        while (text.size() < length)
            text += QChar('a' + m_random.bounded(26));
        return text;
    }

    // All of them, in an order and among signs that differ from text to text.
    QString leak(const Planted& planted)
    {
        static const QStringList forms{
            "%1",   "/nfs/u/%1/lib", "/scratch/%1/x.cl", "-I/proj/%1", "(%1)", "\x1b[1m%1\x1b[0m", "%1_build", "x=%1;",
            "'%1'", "%1:12"};
        QStringList parts;
        for (const QString& name : planted.all()) {
            const bool isUser = name == planted.user;
            const QString& form = forms[m_random.bounded(forms.size())];
            parts.insert(m_random.bounded(parts.size() + 1), isUser || !form.contains(u'/') ? form.arg(name) : name);
        }
        return parts.join(u' ');
    }

    static Run recordedBy(const Run& run, const QString& user, const QString& host)
    {
        QJsonObject json = QJsonDocument::fromJson(runToJson(run)).object();
        json.insert("measuredBy", QJsonObject{{"userNames", QJsonArray{user}},
                                              {"hostNames", QJsonArray{host}},
                                              {"userNameHomes", QJsonArray{"/vol/" + user}}});
        return runFromJson(QJsonDocument(json).toJson());
    }

    static QList<Run> pairOf(Api api, const QString& card)
    {
        QList<Run> runs;
        for (const double figure : {100.0, 50.0}) {
            Run run = test::madeUpRun(QString::number(runs.size() + 1),
                                      {test::okResult("fp32.x1", QList<double>(5, figure)),
                                       figure > 50 ? test::okResult("blas.saxpy", QList<double>(5, 1))
                                                   : test::resultWithStatus("blas.saxpy", Status::Crashed)});
            run.device.name = card;
            run.driver.api = api;
            run.capabilities.rows = {{"Device", "Name", api == Api::Vulkan ? "deviceName" : "CL_DEVICE_NAME", card}};
            runs << run;
        }
        return runs;
    }

    void plantIn(Run& run, const Planted& planted)
    {
        for (QString* text :
             {&run.label, &run.driver.name, &run.driver.library, &run.driver.package, &run.driver.version,
              &run.system.kernel, &run.system.board.kernelDriver, &run.originalText, &run.tool.version})
            *text += u' ' + leak(planted);
        run.note = {Phrase::CodeNotWritten, leak(planted)};
        run.driver.environment = {{"POCL_AUTH_TOKEN", planted.token},
                                  {"SITE", planted.licence},
                                  {"POCL_CACHE_DIR", leak(planted)},
                                  {"POCL_" + planted.user, "1"}};
        run.system.environment = run.driver.environment;
        run.unknown.insert("later", leak(planted));
        for (TestResult& result : run.results) {
            const PackedCode code = PackedCode::of(leak(planted).toUtf8());
            result.code = CodeStore().keep(
                {.files = {{"k.ptx", CodeFile::Kind::Text, code.id}}, .note = SavedText(leak(planted))}, {code});
            Reading& reading = result.readings.first();
            reading.note = {Phrase::FullStop, leak(planted)};
            reading.log = leak(planted);
            reading.attempt = Attempt{.program = "k.cl", .source = leak(planted), .options = leak(planted)};
            if (isFailure(reading.status))
                reading.functions.append({.function = "f", .status = reading.status, .log = leak(planted)});
        }
    }

    static Exports exportsOf(const QList<Run>& runs)
    {
        // A history is made of what the index has cached.
        const QTemporaryDir folder;
        const RunStore store(folder.filePath("runs"));
        for (const Run& run : runs)
            store.add(run);
        RunIndex(store).refresh();
        const QList<RunSummary> saved = RunIndex(store).refresh().value_or(StoreContents{}).runs;
        Run otherCard = runs.last();
        otherCard.device.ordinal = 1;

        const Catalog& catalog = Catalog::builtIn();
        const QMap<QString, Report> reports{
            {"run", buildReport({runs.last()}, catalog, Audience::Public)},
            {"pair", buildReport(runs, catalog, Audience::Public)},
            {"cards", buildReport({runs.first(), otherCard}, catalog, Audience::Public)},
            {"device", buildDeviceReport(runs.last())},
            {"history", buildHistoryReport(saved, "fp32.x1", catalog, Audience::Public)},
            {"heat map", buildHeatMapReport(saved, catalog, Audience::Public)}};
        Exports exports;
        for (const auto& [name, report] : reports.asKeyValueRange()) {
            for (const TextFormat format : everyValueOf<TextFormat>())
                exports.insert(name + u' ' + idOf(format), renderReports({report}, format, {.rows = {RowChoice::All}}));
            // It has the texts of the PNG and the PDF, which the same painter draws.
            for (const PictureLayout layout : {PictureLayout::Card, PictureLayout::Full})
                exports.insert(name + " picture", renderPicture(report, PictureFormat::Svg, {.layout = layout}));
            exports.insert(name + " file name",
                           Exporter({[shared = report] { return shared; }}).fileName(Language::English).toUtf8());
        }
        for (const QString& path : saveRunFiles(runs, folder.path()))
            exports.insert("run file", QFileInfo(path).fileName().toUtf8() + readFile(path));
        for (const QString& id : runs.last().testIds()) {
            const BugReport report = BugReport::of(runs.last(), id, catalog, runs.first());
            exports.insert("bug report", report.summaryWithLog.toUtf8());
            for (const auto& [name, content] : report.files.asKeyValueRange())
                exports.insert("bug report's " + name, name.toUtf8() + content);
        }
        return exports;
    }

    // Their starts suffice, since a text may have been cut short.
    static QStringList holdersOf(const QStringList& texts, const Exports& exports)
    {
        QStringList holders;
        for (const auto& [name, content] : exports.asKeyValueRange()) {
            for (const QString& text : texts) {
                if (const qsizetype at = content.toLower().indexOf(text.left(6).toLower().toUtf8()); at >= 0)
                    holders << name + ": " + QString::fromUtf8(content.mid(at - 30, 60));
            }
        }
        return holders;
    }

private slots:
    void nothingPlantedIsExported_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 8; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingPlantedIsExported()
    {
        QFETCH(const int, seed);
        m_random.seed(seed);
        const Planted planted{word(7), word(7) + "3", word(12), word(9) + "77", word(12)};
        qputenv("SOME_API_KEY", planted.inherited.toUtf8());
        QList<Run> runs = pairOf(seed % 2 ? Api::Vulkan : Api::OpenCl, "Example GPU 9000");
        for (Run& run : runs) {
            plantIn(run, planted);
            if (seed >= 6)
                run.device.name = leak(planted); // As corrected by the user.
            // A run of 2.0.0 has not recorded its names, and tells them only in a log.
            if (seed / 2 % 2)
                run.results[0].readings[0].log +=
                    QString("\n[%1:12345] in /scratch/%2/a").arg(planted.host, planted.user);
            else
                run = recordedBy(run, planted.user, planted.host);
        }
        const Exports exports = exportsOf(runs);
        QVERIFY(exports.contains("bug report's after.k.ptx") && exports.value("pair picture").contains("user"));
        QVERIFY(exports.value("history markdown").contains("user"));
        const QStringList holders = holdersOf(planted.all(), exports);
        QVERIFY(!exports.value("run file").contains("measuredBy"));
        QVERIFY2(holders.isEmpty(), qPrintable(QString::number(holders.size()) + u' ' + holders.mid(0, 5).join(u'\n')));
    }

    void noNameRenamesACard_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("card");
        QTest::newRow("ada") << "ada"
                             << "NVIDIA RTX 6000 Ada Generation";
        QTest::newRow("pascal") << "pascal"
                                << "NVIDIA TITAN X (Pascal)";
        QTest::newRow("super") << "super"
                               << "NVIDIA GeForce RTX 4070 SUPER";
        QTest::newRow("fiji") << "fiji"
                              << "Fiji";
    }

    void noNameRenamesACard()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, card);
        for (const Api api : {Api::OpenCl, Api::Vulkan}) {
            qputenv("LOGNAME", name.toUtf8());
            QList<Run> runs = pairOf(api, card);
            for (Run& run : runs) {
                run.driver.buildId = "1ada2f";
                run.capabilities.rows.append({"Device", "Family", "CL_FAMILY", name});
                run.results.last().readings.first().log = "Lost " + card + " in 0123ada456789";
                run = recordedBy(run, name, name);
            }
            const Exports exports = exportsOf(runs);
            QVERIFY(exports.value("pair csv").contains(card.toUtf8()));
            QVERIFY(exports.value("pair markdown")
                        .contains("--device " + (card.contains(u' ') ? "'" + card : card).toUtf8()));
            // To one who has another name, the exports are the same.
            qputenv("LOGNAME", "nobody");
            for (Run& run : runs)
                run = recordedBy(run, "nobody", "nowhere");
            QVERIFY(exports == exportsOf(runs));
        }
        Run run = pairOf(Api::OpenCl, "NVIDIA RTX 6000 Ada Generation").first();
        run.label = "Ada's 6000 Ada";
        QCOMPARE(anonymized(run, {{"ada"}}).label, "user's 6000 Ada");
    }

    void runKnowsWhoMeasuredIt()
    {
        CLGAUGE_NEED_POCL();
        test::Vendors vendors;
        vendors.addPocl();
        const QString driver = vendors.path() + "/pocl.icd";
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.json");
        QProcessEnvironment environment = vendors.environment();
        environment.insert("USER", "zqjdoe");
        test::Invocation measuring({"run", "--passes", "1", "--tests", "latency.roundtrip", "--label", "by zqjdoe",
                                    "--driver", driver, "--driver-env", "POCL_AUTH_TOKEN=zqhunter", "--output", path},
                                   environment);
        QVERIFY2(measuring.exitStatus() == 0, qPrintable(measuring.errors()));
        const QString post = test::Invocation({"show", path, "--format", "markdown"}).output();
        QVERIFY2(post.contains("by user") && !post.contains("zq"), qPrintable(post));
    }
};

CLGAUGE_TEST(LeakTest)
#include "leaktest.moc"
