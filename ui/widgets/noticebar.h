#pragma once

#include <QSet>
#include <QWidget>

#include <functional>

namespace clgauge {

struct NoticeAction {
    QString text;
    std::function<void()> perform;
};

struct Notice {
    QString key; // A dismissed notice stays away until its key changes.
    bool isTrouble = false;
    QString text;
    QList<NoticeAction> actions;
    std::function<void()> onDismissed;
};

// Banners above the pages. It shows the first two notices, so that the pages keep their room.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    // Tab leads from `previous` to its buttons.
    explicit NoticeBar(QWidget& previous);

    void setNotices(const QList<Notice>& notices);

private:
    void rebuild();
    QWidget* makeBanner(const Notice& notice);

    QWidget& m_previous;
    QList<Notice> m_notices;
    QSet<QString> m_dismissed;
    QStringList m_shown;
};

} // namespace clgauge
