#include "ui/charts/graph.h"
#include "tests/support/testmain.h"
#include "ui/charts/columnnames.h"

#include <QGraphicsTextItem>

using namespace clgauge;

class GraphTest : public QObject
{
    Q_OBJECT

private slots:
    void theNearestPointTellsItsValue()
    {
        Sheet sheet(ChartTheme::light(), 600, 10);
        Graph graph(sheet, sheet.take(200), Scale::linear({0, 10}, 5), Scale::linear({0, 100}, 4));
        graph.addLine({{1, 20}, {5, 80}, {9, 30}}, Qt::blue, 1, [](qsizetype i) { return QString::number(i); });
        const QPointF peak = graph.placeOf({5, 80});
        QCOMPARE(Graph::hoverAt(sheet, peak + QPointF(9, 9)), "1");
        QCOMPARE(Graph::hoverAt(sheet, graph.placeOf({9, 30})), "2");
        QCOMPARE(Graph::hoverAt(sheet, graph.placeOf({5, 5})), QString());
        QCOMPARE(graph.placeOf({5, 80}), peak);
    }

    void labelsStayTextEvenIfTheyRepeat()
    {
        Sheet sheet(ChartTheme::light(), 600, 10);
        const QString name = "<b>a&amp;";
        const Graph graph(sheet, sheet.take(200), {{0, 2}, {{1, name}, {2, name}}, true}, {});
        QStringList labels;
        for (QGraphicsItem* item : sheet.items()) {
            if (const auto* label = dynamic_cast<QGraphicsTextItem*>(item); label && label->isVisible())
                labels << label->toPlainText();
        }
        QCOMPARE(labels.count(name), 2);
    }

    void twoBuildsOfOneVersionKeepTheirWholeIds()
    {
        const TextStyle style(ChartTheme::light().font, Qt::black);
        const ColumnNames names =
            ColumnNames::of({"PoCL 3.1 (build 0123abc)", "PoCL 3.1 (build 4567def)", "PoCL 7.1"}, style, style, 70);
        QCOMPARE(names.shared, "PoCL");
        QCOMPARE(names.lines, (QList<QStringList>{{"3.1", "build", "0123abc"}, {"3.1", "build", "4567def"}, {"7.1"}}));
    }

    void versionsAreShortenedOnlyIfTheyStayDistinct()
    {
        const TextStyle style(ChartTheme::light().font, Qt::black);
        QCOMPARE(ColumnNames::of({"570.124.06", "580.178.04"}, style, style, 36).lines.last(), QStringList{"580"});
        QCOMPARE(ColumnNames::of({"580.126.09", "580.178.04"}, style, style, 36).lines.last().join(""), "580.178.04");
    }
};

CLGAUGE_TEST(GraphTest)
#include "graphtest.moc"
