#include "core/analysis/cardmatch.h"
#include "core/store/runstore.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"

#include <QJsonObject>

using namespace clgauge;
using namespace clgauge::test;

// From listing to post, with PoCL doing the work while a layer answers as other cards' drivers do.
class DisguisedCardTest : public QObject
{
    Q_OBJECT

    struct Answers {
        QString file;
        int platform = 0;
    };

    const QString m_madeUp = CLGAUGE_SOURCE_DIR "/tests/cards/answers.json";
    Vendors m_vendors;
    QTemporaryDir m_folder;
    int m_runs = 0;

    QProcessEnvironment environmentOf(const Answers& answers) const
    {
        QProcessEnvironment environment = m_vendors.environment();
        environment.insert("OPENCL_LAYERS", CLGAUGE_TESTS_DIR "/libanswerlayer.so");
        environment.insert("CLGAUGE_ANSWERS", answers.file);
        environment.insert("CLGAUGE_ANSWERS_PLATFORM", QString::number(answers.platform));
        return environment;
    }

    // The run's file; empty if there is none.
    QString measure(const Answers& answers, const QString& device)
    {
        const QString path = m_folder.filePath(QString::number(++m_runs) + ".json");
        Invocation clgauge({"run", "--device", device, "--tests", "latency.map", "--passes", "1", "--output", path},
                           environmentOf(answers));
        return clgauge.exitStatus() == 0 ? path : QString();
    }

    static Run runIn(const QString& path) { return RunStore().load(path); }
    static int fp32PeakOf(const QString& path)
    {
        return qRound(runIn(path).capabilities.peakOf("fp32.x4").value_or(0));
    }
    static QString postOf(const QStringList& paths)
    {
        return Invocation(QStringList{paths.size() > 1 ? "compare" : "show", "--format", "markdown"} + paths).output();
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
    }

    void listsWhatTheDriverReportsBesideTheUsualNames()
    {
        const QProcessEnvironment rocm = environmentOf({m_madeUp, 1});
        const QJsonObject row = Invocation({"devices", "--format", "json"}, rocm).jsonOutput().first().toObject();
        QCOMPARE(row["device"].toString(), "gfx1030");
        QCOMPARE(row["driver"].toString(), "3649.0 (HSA1.1,LC)");
        QCOMPARE(row["card"].toString(), "AMD Radeon RX 6800 XT");
        QCOMPARE(row["driver_release"].toString(), "ROCm 6.4");
        QVERIFY(Invocation({"devices"}, rocm).output().contains("AMD Radeon RX 6800 XT  ROCm 6.4"));
    }

    void oneRadeonUnderTwoDriversAndAnotherInItsSlot()
    {
        const QString mesa = measure({m_madeUp, 0}, "AMD Radeon RX 6800 XT (radeonsi, navi21, LLVM 15.0.6, DRM 3.49)");
        const QString rocm = measure({m_madeUp, 1}, "gfx1030");
        const QString smaller = measure({m_madeUp, 2}, "RX 6800");
        QVERIFY(!mesa.isEmpty() && !rocm.isEmpty() && !smaller.isEmpty());
        QCOMPARE(fp32PeakOf(mesa), 20'736);
        QCOMPARE(fp32PeakOf(rocm), 20'736);
        QCOMPARE(runIn(rocm).device.pciDeviceId, 0x73bf);
        QVERIFY(isSameCard(runIn(mesa), runIn(rocm)));
        QVERIFY(!isSameCard(runIn(mesa), runIn(smaller)));
        QVERIFY(!isSameCard(runIn(rocm), runIn(smaller)));

        const QString post = postOf({mesa, rocm});
        for (const char* name : {"AMD Radeon RX 6800 XT", "Mesa rusticl 25.0.7", "ROCm 6.4"})
            QVERIFY2(post.contains(name), qPrintable(post));
        QVERIFY2(postOf({mesa}).contains("--device 'AMD Radeon RX 6800 XT' "), qPrintable(postOf({mesa})));
        QVERIFY(!measure({m_madeUp, 1}, "6800 xt").isEmpty());
    }

    void anArc()
    {
        const QString arc = measure({m_madeUp, 3}, "A750");
        QCOMPARE(fp32PeakOf(arc), 17'203);
        const QString post = postOf({arc});
        QVERIFY2(post.contains("Intel Arc A750 Graphics") && post.contains("Intel NEO 24.52.32224"), qPrintable(post));
    }

    // ROCm counts its compute units in pairs, and widens a bus number's sign.
    void anApuUnderTwoDrivers()
    {
        const QString mesa = measure({m_madeUp, 4}, "890M");
        const QString rocm = measure({m_madeUp, 5}, "gfx1150");
        QCOMPARE(fp32PeakOf(mesa), 8909);
        QCOMPARE(fp32PeakOf(rocm), 8909);
        QVERIFY(isSameCard(runIn(mesa), runIn(rocm)));
        const QString post = postOf({mesa, rocm});
        QVERIFY2(post.contains("AMD Radeon 890M Graphics") && post.contains("ROCm build 3581"), qPrintable(post));
    }
};

CLGAUGE_TEST(DisguisedCardTest)
#include "disguisedcardtest.moc"
