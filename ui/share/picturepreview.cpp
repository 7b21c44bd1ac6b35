#include "ui/share/picturepreview.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace clgauge {
namespace {

constexpr int previewMargin = 10;

} // namespace

PicturePreview::PicturePreview()
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::OpenHandCursor);
    setAccessibleName(tr("Preview of the picture"));
    setToolTip(tr("Drag the picture into a browser, a mail or a folder."));
}

void PicturePreview::setImage(const QImage& image)
{
    m_image = image;
    updateGeometry();
    update();
}

QSize PicturePreview::shownSize(int width) const
{
    if (m_image.isNull())
        return {0, 0};
    int room = width - 2 * previewMargin;
    // A card is seen whole.
    if (m_image.height() < m_image.width() && parentWidget())
        room = std::min(room, (parentWidget()->height() - 2 * previewMargin) * m_image.width() / m_image.height());
    const int shown = std::clamp(room, 1, m_image.width() / 2);
    return {shown, std::max(1, m_image.height() * shown / m_image.width())};
}

int PicturePreview::heightForWidth(int width) const
{
    return shownSize(width).height() + 2 * previewMargin;
}

void PicturePreview::paintEvent(QPaintEvent* event)
{
    if (m_image.isNull())
        return;
    const QSize size = shownSize(width());
    const QRect whole({(width() - size.width()) / 2, previewMargin}, size);
    const QRect shown = whole & QRect(0, event->rect().top(), width(), event->rect().height());
    if (shown.isEmpty())
        return;
    // Only what is in view, since a picture may be twenty screens tall.
    const double scale = static_cast<double>(m_image.height()) / size.height();
    const QImage part =
        m_image.copy(0, qRound((shown.top() - whole.top()) * scale), m_image.width(), qRound(shown.height() * scale));
    QPainter(this).drawImage(
        shown, part.scaled(shown.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void PicturePreview::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
}

void PicturePreview::mouseMoveEvent(QMouseEvent* event)
{
    const bool hasMoved = (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (event->buttons().testFlag(Qt::LeftButton) && hasMoved && !m_image.isNull())
        emit dragRequested();
}

} // namespace clgauge
