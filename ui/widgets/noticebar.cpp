#include "ui/widgets/noticebar.h"

#include "ui/widgets/colors.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/look.h"
#include "ui/widgets/taborder.h"
#include "ui/widgets/textlabel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace clgauge {
namespace {

class Banner : public QWidget
{
public:
    explicit Banner(bool isTrouble)
        : m_isTrouble(isTrouble)
    {
        setContentsMargins(iconLeft + iconSize, 0, 0, 0);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const QColor accent = m_isTrouble ? troubleText(palette()) : palette().highlight().color();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(mixed(palette().base().color(), accent, 0.45));
        painter.setBrush(mixed(palette().base().color(), accent, 0.1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), look::radius, look::radius);
        iconOf(m_isTrouble ? Glyph::Warning : Glyph::Info)
            .paint(&painter, iconLeft, (height() - iconSize) / 2, iconSize, iconSize);
    }

private:
    static constexpr int iconLeft = 10;
    static constexpr int iconSize = 16;
    bool m_isTrouble;
};

} // namespace

NoticeBar::NoticeBar(QWidget& previous)
    : m_previous(previous)
{
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins(look::wideGap, look::gap, look::wideGap, 0);
    layout()->setSpacing(look::tightGap);
    hide();
}

void NoticeBar::setNotices(const QList<Notice>& notices)
{
    m_notices = notices;
    rebuild();
}

void NoticeBar::rebuild()
{
    constexpr int mostShown = 2;
    QList<Notice> notices = m_notices;
    notices.removeIf([this](const Notice& notice) { return m_dismissed.contains(notice.key); });
    notices = notices.mid(0, mostShown);

    // A banner whose buttons are the same stays, and with it the keyboard's focus and a click that is under way.
    QStringList shown;
    for (const Notice& notice : std::as_const(notices))
        shown << notice.key + QString::number(notice.actions.size());
    if (std::exchange(m_shown, shown) != shown)
        makeBanners(notices);
    for (qsizetype i = 0; i < notices.size(); ++i)
        m_texts[i]->setText(notices[i].text.left(600));
}

void NoticeBar::makeBanners(const QList<Notice>& notices)
{
    m_texts.clear();
    if (isAncestorOf(QApplication::focusWidget()))
        m_previous.setFocus();
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    QWidget* previous = &m_previous;
    for (const Notice& notice : notices) {
        QWidget* banner = makeBanner(notice);
        layout()->addWidget(banner);
        previous = tabThroughButtons(previous, *banner);
    }
    setVisible(!notices.isEmpty());
}

QWidget* NoticeBar::makeBanner(const Notice& notice)
{
    auto* banner = new Banner(notice.isTrouble);
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(8, 5, 4, 5);
    row->setSpacing(8);
    row->addWidget(m_texts.emplaceBack(new TextLabel(TextRole::Body)), 1);
    for (const NoticeAction& action : notice.actions) {
        auto* button = new QPushButton(action.text);
        button->setAutoDefault(true); // So that Enter presses it too.
        connect(button, &QPushButton::clicked, this, action.perform);
        row->addWidget(button);
    }
    if (notice.key.isEmpty())
        return banner;
    auto* close = new QToolButton;
    close->setAutoRaise(true);
    close->setIcon(iconOf(Glyph::Close));
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, notice] {
        m_dismissed << notice.key;
        if (notice.onDismissed)
            notice.onDismissed();
        rebuild();
    });
    row->addWidget(close);
    return banner;
}

} // namespace clgauge
