#include "core/model/error.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "tests/ui/charts/awkwardruns.h"
#include "ui/charts/pictures/picture.h"
#include "ui/charts/pictures/png.h"
#include "ui/charts/theme.h"

#include <QTemporaryDir>

using namespace clgauge;

// How a picture is encoded and saved.
class PictureFileTest : public QObject
{
    Q_OBJECT

    static Report reportOf(const QList<Run>& runs) { return buildReport(runs, test::madeUpCatalog()); }

private slots:
    void defaultPngSuitsForums()
    {
        const QByteArray png = renderPicture(reportOf(test::madeUpUpdate()), PictureFormat::Png);
        QVERIFY(png.size() < forumPngBytes);
        const QImage image = QImage::fromData(png);
        QCOMPARE(image.width(), 1380);
        QVERIFY(!image.hasAlphaChannel());
        QCOMPARE(image.pixelColor(image.rect().bottomRight()), ChartTheme::light().background);
    }

    void pngStaysSmallWhenEveryRowChanged()
    {
        QMap<QString, double> factors;
        for (const QString& id : test::madeUpCatalog().defaultIds())
            factors.insert(id, 0.3 + factors.size() / 300.0);
        const Report report = reportOf({test::madeUpSuite("1"), test::madeUpSuite("2", factors)});
        QCOMPARE(narrowed(report, {}).heading.leftOut, "Not shown: 1 unchanged.");
        QVERIFY(renderPicture(report, PictureFormat::Png).size() < forumPngBytes);
    }

    void pngShowsWhatWasPainted_data()
    {
        QTest::addColumn<int>("runs");
        QTest::addColumn<PictureOptions>("options");
        QTest::addColumn<bool>("hasPalette");
        QTest::newRow("card") << 2 << PictureOptions{.layout = PictureLayout::Card} << false;
        QTest::newRow("three") << 3 << PictureOptions{{RowChoice::All}} << true;
        QTest::newRow("five-dark")
            << 5 << PictureOptions{{RowChoice::Chosen, {"bandwidth", "fp16"}}, true, {}, 1380, ChartKind::Values}
            << true;
    }

    void pngShowsWhatWasPainted()
    {
        QFETCH(const int, runs);
        QFETCH(const PictureOptions, options);
        QFETCH(const bool, hasPalette);
        const Report report = reportOf(test::eightAwkwardRuns(40).mid(0, runs));
        const QImage painted = paintPicture(report, options);
        QImage saved = QImage::fromData(renderPicture(report, PictureFormat::Png, options));
        QCOMPARE(saved.size(), painted.size());
        QCOMPARE(saved.colorCount() > 0, hasPalette);
        saved.convertTo(QImage::Format_RGB32);

        // A palette may miss the rare blends where two colours meet, but grey text must not turn green or magenta.
        const int pixels = painted.width() * painted.height();
        int off = 0;
        int tinted = 0;
        const auto* wanted = reinterpret_cast<const QRgb*>(painted.constBits());
        const auto* got = reinterpret_cast<const QRgb*>(saved.constBits());
        for (int i = 0; i < pixels; ++i) {
            if (got[i] == wanted[i])
                continue;
            const auto [low, high] = std::minmax(
                {qRed(got[i]) - qRed(wanted[i]), qGreen(got[i]) - qGreen(wanted[i]), qBlue(got[i]) - qBlue(wanted[i])});
            off += !hasPalette || std::max(-low, high) > 24 ? 1 : 0;
            tinted += high - low > 24 ? 1 : 0;
        }
        const int allowed = hasPalette ? pixels / 2000 : 0;
        QVERIFY2(off <= allowed && tinted <= allowed,
                 qPrintable(QString("%1 and %2 of %3").arg(off).arg(tinted).arg(pixels)));
    }

    void failureLeavesTheFileWhole()
    {
        const QTemporaryDir folder;
        const Report report = reportOf({test::madeUpRun("1", {test::okResult("fp32.x1", {1})})});
        const QString path = folder.filePath("chart.PDF");
        savePicture(report, path);
        const QByteArray saved = readFile(path);
        QVERIFY(saved.startsWith("%PDF"));
        QVERIFY_THROWS_EXCEPTION(Error, savePicture(report, path, {.width = 1}));
        QVERIFY_THROWS_EXCEPTION(Error, savePicture(report, folder.filePath("chart.gif")));
        QCOMPARE(readFile(path), saved);
    }
};

CLGAUGE_TEST(PictureFileTest)
#include "picturefiletest.moc"
