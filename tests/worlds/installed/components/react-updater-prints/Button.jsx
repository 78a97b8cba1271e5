export const Button = ({ onPress, children, ...rest }) => <button {...rest} onClick={() => onPress()}>{children}</button>;
