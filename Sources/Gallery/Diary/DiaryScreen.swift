import PosternKit

final class DiaryScreen: Screen {
    init(_ viewModel: DiaryViewModel) {
        let calendar = MonthCalendar(viewModel.calendar)
        super.init(viewModel: viewModel, content: calendar.padded(horizontal: 1))
        titleBar.status = viewModel.distance
        focus = calendar
    }
}
