#include "ui/widgets/runchooser.h"

#include "core/model/text.h"

#include <QListView>
#include <QStylePainter>

namespace clgauge {

RunChooser::RunChooser(int minimumLetters)
{
    // Measuring every item, for the box or for its list, would cost as much as there are runs.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(minimumLetters);
    if (auto* list = qobject_cast<QListView*>(view()))
        list->setUniformItemSizes(true);
}

void RunChooser::paintEvent(QPaintEvent*)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() - 2;
    QStringList facts = option.currentText.split(dotBetweenFacts);
    while (facts.size() > 1 && fontMetrics().horizontalAdvance(dotted(facts)) > room)
        facts.removeLast();
    QStringList words = dotted(facts).split(u' ');
    while (words.size() > 1 && fontMetrics().horizontalAdvance(words.join(u' ')) > room)
        words.removeFirst();
    option.currentText = fontMetrics().elidedText(words.join(u' '), Qt::ElideLeft, room);

    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace clgauge
