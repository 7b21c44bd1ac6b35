#include "tests/core/formats/import/samples.h"
#include "tests/support/controls.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "ui/import/likeforlikedialog.h"

#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::test;

// With the real clpeak, on PoCL.
class LikeForLikeTest : public QObject
{
    Q_OBJECT

    Device m_device;
    QTemporaryDir m_folder;

    static Run logWith(const QByteArray& rows)
    {
        return importBytes("Device: D\nDriver version : 0.1\n" + rows).runs.first();
    }

private slots:
    void initTestCase()
    {
        for (const DriverSource& source : installedDrivers()) {
            if (source.library.contains("pocl"))
                m_device = devicesOf({listDrivers({source}, defaultListingTimeout, {})}).value(0);
        }
        if (!isClpeakInstalled() || m_device.description.name.isEmpty())
            QSKIP("clpeak or PoCL is not installed.");
    }

    void measuresTheBaselinesTests()
    {
        const Run baseline = logWith("Kernel launch latency : 9.00 us\n");
        QVERIFY(LikeForLikeDialog::isPossible(baseline));
        QVERIFY(!LikeForLikeDialog::isPossible(madeUpRun("1", {})));
        Library library{RunStore(m_folder.filePath("measured"))};
        LikeForLikeDialog dialog(library, baseline, m_device);
        QSignalSpy imported(&dialog, &LikeForLikeDialog::imported);
        QVERIFY(library.store().isAnyHeld());
        QVERIFY2(imported.wait(240'000), qPrintable(dialog.findChild<QPlainTextEdit*>()->toPlainText()));

        const Run run = library.load(imported.at(0).at(0).value<RunId>());
        QCOMPARE(run.tool.name, "clpeak");
        QVERIFY(run.find("latency.dispatch") && !run.find("fp32.x1"));
        QCOMPARE(run.driver.buildId, m_device.driver.buildId);
        QVERIFY(run.created.isValid());
        QVERIFY(!library.store().isAnyHeld());
    }

    void stopsAndSaysThatNothingWasMeasured()
    {
        Library library{RunStore(m_folder.filePath("stopped"))};
        LikeForLikeDialog dialog(library, logWith("Single-precision compute (GFLOPS)\nfloat : 1.00\n"), m_device);
        dialog.show();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("Platform"), 60'000);
        press(dialog, "Stop");
        QTRY_VERIFY(visibleLabels(dialog).contains("was stopped"));
        QVERIFY(library.runs().isEmpty());
        press(dialog, "Close");
        QVERIFY(!dialog.isVisible());
    }
};

CLGAUGE_TEST(LikeForLikeTest)
#include "likeforliketest.moc"
