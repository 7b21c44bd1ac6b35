#include "ui/pages/compare/barsdialog.h"

#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace clgauge {

BarsDialog::BarsDialog(const QStringList& usualNames, const QList<BarChoice>& choices, QWidget* parent)
    : QDialog(parent)
    , m_usualNames(usualNames)
    , m_list(new QListWidget)
    , m_isSorted(new QCheckBox(tr("&Sort cards by result, and drivers by version")))
{
    setWindowTitle(tr("Bars"));
    QMap<std::pair<int, int>, QListWidgetItem*> items;
    for (int run = 0; run < choices.size(); ++run) {
        const BarChoice& choice = choices[run];
        auto* item = new QListWidgetItem(choice.name.isEmpty() ? usualNames[run] : choice.name);
        item->setData(Qt::UserRole, run);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(choice.isHighlighted ? Qt::Checked : Qt::Unchecked);
        items.insert({choice.place.value_or(maxReportRuns), run}, item);
    }
    for (QListWidgetItem* item : std::as_const(items))
        m_list->addItem(item);
    m_list->setAccessibleName(windowTitle());
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setCurrentRow(0);
    m_isSorted->setChecked(
        std::ranges::none_of(choices, [](const BarChoice& choice) { return choice.place.has_value(); }));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const QString& text, auto action) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
    };
    add(tr("&Rename"), [this] { m_list->editItem(m_list->currentItem()); });
    add(tr("&Up"), [this] { moveCurrent(-1); });
    add(tr("&Down"), [this] { moveCurrent(1); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(new TextLabel(
        TextRole::Quiet, tr("Tick a bar to highlight it. Charts and posts show the names as you type them.")));
    column->addWidget(m_list, 1);
    column->addWidget(m_isSorted);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_isSorted, &QCheckBox::clicked, this, &BarsDialog::announce);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, [this] {
        m_isSorted->setChecked(false);
        announce();
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* edited) {
        if (edited->text().trimmed().isEmpty())
            edited->setText(m_usualNames[edited->data(Qt::UserRole).toInt()]);
        for (int row = 0; row < m_list->count() && edited->checkState() == Qt::Checked; ++row) {
            if (m_list->item(row) != edited)
                m_list->item(row)->setCheckState(Qt::Unchecked);
        }
        announce();
    });
}

void BarsDialog::moveCurrent(int step)
{
    const int row = m_list->currentRow();
    if (row + step >= 0 && row + step < m_list->count())
        m_list->model()->moveRow({}, row, {}, step < 0 ? row - 1 : row + 2);
}

void BarsDialog::announce()
{
    QList<BarChoice> choices(m_list->count());
    for (int row = 0; row < m_list->count(); ++row) {
        const QListWidgetItem& item = *m_list->item(row);
        const int run = item.data(Qt::UserRole).toInt();
        choices[run] = {item.text() == m_usualNames[run] ? QString() : item.text(),
                        m_isSorted->isChecked() ? std::nullopt : std::optional(row), item.checkState() == Qt::Checked};
    }
    emit changed(choices);
}

} // namespace clgauge
