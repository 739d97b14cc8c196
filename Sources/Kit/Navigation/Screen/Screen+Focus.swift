import PosternPresentation
import PosternWidgets

extension Screen {
    /// Focuses the first of `controls`, and lets Tab, the arrows and clicks move among them. A form needs none of this.
    public func moveFocus(among controls: [any Control]) {
        focus = controls.first
        for control in controls {
            control.onFocusRequest = { [weak self, weak control] in self?.focus = control }
        }
        for (action, order) in [(Action.nextField, controls), (.previousField, controls.reversed())] {
            on(action) { [weak self] in self?.focus = order.drop { !$0.isFocused }.dropFirst().first ?? order.first }
        }
    }
}
