#include "ui/share/rowpicker.h"

#include "ui/widgets/chipbutton.h"
#include "ui/widgets/look.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>

namespace clgauge {

RowPicker::RowPicker(QWidget* parent)
    : QWidget(parent)
    , m_list(new QListWidget)
{
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the rows"));
    search->setClearButtonEnabled(true);
    auto* all = new ChipButton(tr("All"));
    auto* none = new ChipButton(tr("None"));
    m_list->setAccessibleName(tr("Chosen rows"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(look::tightGap);
    grid->addWidget(search, 0, 0);
    grid->addWidget(all, 0, 1);
    grid->addWidget(none, 0, 2);
    grid->addWidget(m_list, 1, 0, 1, 3);

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int row = 0; row < m_list->count(); ++row) {
            QListWidgetItem& item = *m_list->item(row);
            item.setHidden(!(item.text() + u' ' + item.data(Qt::UserRole).toString())
                                .contains(text.trimmed(), Qt::CaseInsensitive));
        }
    });
    connect(all, &QAbstractButton::clicked, this, [this] { tickShown(Qt::Checked); });
    connect(none, &QAbstractButton::clicked, this, [this] { tickShown(Qt::Unchecked); });
    connect(m_list, &QListWidget::itemChanged, this, &RowPicker::changed);
}

bool RowPicker::isEmpty() const
{
    return m_list->count() == 0;
}

void RowPicker::clear()
{
    m_list->clear();
}

void RowPicker::add(const QString& id, const QString& title, bool isTicked)
{
    auto* item = new QListWidgetItem(title);
    item->setData(Qt::UserRole, id);
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    m_list->addItem(item);
}

QStringList RowPicker::tickedIds() const
{
    QStringList ids;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            ids << m_list->item(row)->data(Qt::UserRole).toString();
    }
    return ids;
}

void RowPicker::tickShown(Qt::CheckState state)
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->item(row)->isHidden())
            m_list->item(row)->setCheckState(state);
    }
}

} // namespace clgauge
