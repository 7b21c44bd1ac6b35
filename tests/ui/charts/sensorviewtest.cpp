#include "ui/charts/sensorview.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class SensorViewTest : public QObject
{
    Q_OBJECT

    static int heightOfCurve(SensorView& view)
    {
        const QImage image = view.grab().toImage();
        QRect curve;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (qBlue(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 80)
                    curve |= QRect(x, y, 1, 1);
            }
        }
        return curve.height();
    }

private slots:
    void samplesWithoutFiguresAreNoReadings()
    {
        SensorView view;
        view.setRuns({{{.seconds = 1, .otherLoad = true}}});
        QVERIFY(!view.hasReadings());
    }

    void oneDipAmongThousandsOfSamplesShows()
    {
        QList<SensorSample> samples;
        for (int i = 0; i < 5000; ++i)
            samples << SensorSample{.seconds = i / 10.0, .clockMhz = 1900};
        SensorView view;
        view.resize(400, 200);
        view.show();
        view.setRuns({samples});
        QVERIFY(view.hasReadings());
        QVERIFY(heightOfCurve(view) > 0 && heightOfCurve(view) < 5);
        samples[1234].clockMhz = 500;
        view.setRuns({samples});
        QVERIFY(heightOfCurve(view) > 70);
    }
};

CLGAUGE_TEST(SensorViewTest)
#include "sensorviewtest.moc"
