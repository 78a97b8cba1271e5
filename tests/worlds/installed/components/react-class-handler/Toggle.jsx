import { Component } from 'react';

export default class Toggle extends Component {
  state = { isOn: false };

  toggle = () => {
    this.setState({ isOn: !this.state.isOn }, () => console.log('@set'));
    setTimeout(() => console.log('@later'), 50);
  };

  render() {
    return <button onClick={this.toggle}>Toggle</button>;
  }
}
